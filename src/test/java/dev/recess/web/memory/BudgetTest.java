package dev.recess.web.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BudgetTest {

    private final Budget budget = new Budget(1_600);
    private final List<String> evicted = new ArrayList<>();

    @Test
    void aLargeHolderGoesBeforeAnOlderSmallOne() {
        hold("small", 10);
        hold("large", 1_000);
        hold("newest", 1_000);

        assertThat(evicted).containsExactly("large");
        assertThat(budget.used()).isEqualTo(1_010);
    }

    @Test
    void manySmallOldHoldersCannotPushOutANewLargerOne() {
        for (int count = 0; count < 160; count++) {
            hold("flood", 10);
        }

        hold("player", 100);

        assertThat(evicted).containsOnly("flood");
        assertThat(budget.used()).isLessThanOrEqualTo(budget.limit());
    }

    @Test
    void anEvictedHolderCountsNothingAfterwards() {
        Budget.Holder first = hold("first", 1_000);
        hold("second", 1_000);

        first.hold(5_000);

        assertThat(evicted).containsExactly("first");
        assertThat(budget.used()).isEqualTo(1_000);
    }

    @Test
    void oneAloneMayBeLargerThanTheBudget() {
        hold("alone", 5_000).hold(0);

        assertThat(evicted).isEmpty();
        assertThat(budget.reserveLowPriority(5_000)).isTrue();
        assertThat(budget.reserve(1)).isFalse();
    }

    @Test
    void reservationsEvictHoldersAndTheLastQuarterIsNotForLowPriority() {
        hold("old", 500);
        hold("new", 100);

        assertThat(budget.reserveLowPriority(1_200)).isTrue();
        assertThat(evicted).containsExactly("old");
        assertThat(budget.reserveLowPriority(1)).isFalse();
        assertThat(budget.reserve(400)).isTrue();
        assertThat(budget.reserve(1)).isFalse();

        budget.release(1_600);
        assertThat(budget.used()).isEqualTo(100);
    }

    private Budget.Holder hold(String name, long bytes) {
        Budget.Holder holder = budget.holder(() -> evicted.add(name));
        holder.hold(bytes);
        return holder;
    }
}
