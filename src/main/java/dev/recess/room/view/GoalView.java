package dev.recess.room.view;

import java.util.List;

/**
 * The picture that a class is uncovering together.
 *
 * @param picture how many it has completed in this lesson before this one
 * @param pieces how many this one has
 * @param uncovered always fewer than {@code pieces}
 */
public record GoalView(int picture, int pieces, int uncovered) {

    /**
     * Pictures grow, so a handful of pupils soon complete one and a large class is not through each in a minute. A size
     * that followed the number of pupils would move the goal whenever one arrives.
     */
    private static final List<Integer> SIZES = List.of(54, 96, 150, 216, 294, 384);

    public static GoalView after(int earned) {
        int picture = 0;
        int left = earned;
        while (picture < SIZES.size() - 1 && left >= SIZES.get(picture)) {
            left -= SIZES.get(picture++);
        }
        int size = SIZES.get(picture);
        return new GoalView(picture + left / size, size, left % size);
    }
}
