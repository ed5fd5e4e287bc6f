package dev.recess.classroom.view;

import dev.recess.classroom.Together;
import dev.recess.game.PacedWords;
import dev.recess.game.TogetherKind;
import dev.recess.room.Room;
import dev.recess.room.view.TogetherView;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the lesson view's part about a warm-up or a test. */
final class TogetherViews {

    private TogetherViews() {}

    static @Nullable TogetherView running(Room room) {
        Together together = Together.of(room);
        return together != null && together.running() ? view(together, room) : null;
    }

    static @Nullable TogetherView ended(Room room) {
        Together together = Together.of(room);
        return together != null && together.phase() == Together.Phase.FINISHED ? view(together, room) : null;
    }

    private static TogetherView view(Together together, Room room) {
        PacedWords.Heading heading = together.words().heading();
        PacedWords.Cue cue = together.cue();
        boolean open = together.phase() == Together.Phase.OPEN;
        Together.Count count = open ? together.count(room) : together.counts().get(together.number() - 1);
        return new TogetherView(
                heading.kind(),
                heading.test(),
                together.audience().lacking() != null,
                together.audience().everyone(),
                heading.list(),
                heading.language(),
                together.number(),
                together.words().cues().size(),
                open,
                together.said(),
                count.pupils(),
                count.answered(),
                cue.word(),
                cue.sentence(),
                cue.hint(),
                cue.picture(),
                cue.tiles(),
                IntStream.rangeClosed(1, together.counts().size())
                        .mapToObj(number -> revealed(together, number))
                        .toList());
    }

    private static TogetherView.RevealedWord revealed(Together together, int number) {
        PacedWords.Cue cue = together.words().cue(number);
        Together.Count count = together.counts().get(number - 1);
        boolean warmUp = together.words().heading().kind() == TogetherKind.WARM_UP;
        return new TogetherView.RevealedWord(
                number, cue.word(), cue.picture(), cue.tiles(), count.answered(), warmUp ? count.right() : null);
    }
}
