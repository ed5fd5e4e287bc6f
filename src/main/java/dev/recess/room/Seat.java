package dev.recess.room;

import dev.recess.base.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A seat, with a copy of what the table shows of its member, so that a table's view depends on the table alone.
 *
 * @param member null for a bot that was dealt in
 */
public record Seat(@Nullable String member, String name, String avatar, Sitter sitter) {

    private static final String ROBOT = "🤖";
    private static final List<String> BOT_NAMES = List.of("Robo", "Bolt", "Pixel", "Gizmo", "Chip");

    public enum Sitter implements Named {
        PRESENT,
        AWAY,
        /** Away, and a bot plays until they are back. */
        COVERED,
        /** The member is out of the room, and a bot has the seat unless their removal is undone. */
        GONE,
        BOT
    }

    public static Seat of(Member member) {
        return new Seat(member.id(), member.name(), member.avatar(), member.away() ? Sitter.AWAY : Sitter.PRESENT);
    }

    /** A bot with a name that none of the other seats has. */
    public static Seat bot(List<Seat> others) {
        return new Seat(null, freeBotName(others), ROBOT, Sitter.BOT);
    }

    public boolean bot() {
        return sitter == Sitter.BOT || sitter == Sitter.GONE;
    }

    public boolean playedByBot() {
        return bot() || sitter == Sitter.COVERED;
    }

    public Seat covered() {
        return new Seat(member, name, avatar, Sitter.COVERED);
    }

    /** This seat as its member now is, or as a bot's if they are out of the room. */
    public Seat following(@Nullable Member now, List<Seat> others) {
        if (now == null) {
            return bot() ? this : new Seat(member, freeBotName(others), ROBOT, Sitter.GONE);
        }
        return sitter == Sitter.COVERED && now.away() ? of(now).covered() : of(now);
    }

    private static String freeBotName(List<Seat> others) {
        return BOT_NAMES.stream()
                .filter(name -> others.stream().noneMatch(seat -> seat.name().equals(name)))
                .findFirst()
                .orElse(BOT_NAMES.get(0));
    }
}
