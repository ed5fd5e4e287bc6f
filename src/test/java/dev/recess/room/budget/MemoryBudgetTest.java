package dev.recess.room.budget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Logs;
import org.junit.jupiter.api.Test;

class MemoryBudgetTest {

    @Test
    void theOperatorIsWarnedOnceHoweverOftenItRefuses() {
        MemoryBudget budget = new MemoryBudget(1_000, value -> 1);
        try (Logs logs = new Logs()) {
            assertThat(budget.refusal()).isNotSameAs(budget.refusal());

            assertThat(logs.faults()).singleElement().asString().contains("recess.memory.open-rooms (1000)");
        }
    }
}
