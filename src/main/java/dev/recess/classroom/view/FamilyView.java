package dev.recess.classroom.view;

import dev.recess.room.Animal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A family, as its parent's device sees it.
 *
 * @param keptUntil when it is deleted, unless it is used again before
 * @param list the id of the word list that the parent has assigned
 * @param animals those that no child has
 */
public record FamilyView(Instant keptUntil, @Nullable String list, List<Child> children, List<FreeAnimal> animals) {

    public record Child(String id, String name, Animal animal, String avatar, List<Sticker> stickers) {}

    /**
     * A word that a child has got right at some time.
     *
     * @param clue its picture or text clue, if its list still has one
     * @param language null once its list is deleted
     */
    public record Sticker(
            String word, @Nullable String clue, @Nullable String language, boolean known) {}

    public record FreeAnimal(Animal id, String avatar) {}
}
