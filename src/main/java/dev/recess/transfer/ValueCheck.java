package dev.recess.transfer;

import static dev.recess.transfer.ClassFileFormat.requireSound;

import dev.recess.base.Fields;
import dev.recess.game.GameContext;
import dev.recess.game.Games;
import dev.recess.game.MetWord;
import dev.recess.game.Rules;
import dev.recess.game.Seats;
import dev.recess.results.PlayedGame;
import dev.recess.results.Vocabulary;
import dev.recess.room.Plan;
import dev.recess.words.ListLookup;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * Checks every value inside a part by its Java type, so that a new kind of part is covered without a check of its own:
 * no null where JSpecify allows none, no number or text out of range, and only game options that the game accepts.
 */
final class ValueCheck {

    /** Far from overflowing when it is counted on. */
    private static final int MOST_COUNT = 100_000_000;
    /** A time that every date library can show. */
    private static final long MOST_LONG = 100_000_000_000_000L;

    private static final int LONGEST_TEXT = 8_192;

    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    /** A plan may name a list that has been deleted since, so any id gets a stand-in. */
    private static final GameContext ANY_LIST =
            new GameContext(true, id -> ListLookup.starter(Locale.ENGLISH).withId(id));

    private final Games games;

    ValueCheck(Games games) {
        this.games = games;
    }

    void check(@Nullable Object value) {
        if (value instanceof String text) {
            requireSound(text.length() <= LONGEST_TEXT);
        } else if (value instanceof Integer count) {
            requireSound(count >= 0 && count <= MOST_COUNT);
        } else if (value instanceof Long number) {
            requireSound(number >= 0 && number <= MOST_LONG);
        } else if (value instanceof Collection<?> items) {
            items.forEach(this::check);
        } else if (value instanceof Map<?, ?> map) {
            check(map.keySet());
            check(map.values());
        } else if (value instanceof Vocabulary vocabulary) {
            checkWords(vocabulary);
        } else if (value instanceof Record record) {
            checkComponents(record);
        } else {
            requireSound(value != null);
        }
    }

    private void checkComponents(Record record) {
        for (RecordComponent component : COMPONENTS.get(record.getClass())) {
            Object value = valueOf(component, record);
            if (value != null || !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                check(value);
            }
        }
        if (record instanceof PlayedGame played) {
            requireSound(games.ids().contains(played.game()));
        } else if (record instanceof Plan plan) {
            Fields options =
                    new Fields(JsonMapper.shared().convertValue(plan.rules().options(), Map.class));
            Seats seats = Rules.read(plan.rules().game(), options, ANY_LIST).seats();
            requireSound(plan.size() >= seats.fewest() && plan.size() <= seats.most());
        }
    }

    private static @Nullable Object valueOf(RecordComponent component, Record record) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void checkWords(Vocabulary vocabulary) {
        requireSound(vocabulary.packed().lines().count() <= Vocabulary.MOST);
        for (MetWord word : vocabulary.asOf(0)) {
            check(word);
            requireSound(word.level() <= MetWord.TOP_LEVEL);
        }
    }
}
