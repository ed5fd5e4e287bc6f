package dev.recess.games.uno.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.Fields;
import dev.recess.base.Named;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A move, as clients send it.
 *
 * @param color what a wild asks for
 * @param target the seat to swap hands with, or to catch
 * @param uno true to call UNO with the play
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record UnoMove(
        Type type,
        @Nullable Card card,
        @Nullable Color color,
        @Nullable Integer target,
        @Nullable Boolean uno) {

    public static final UnoMove DRAW = plain(Type.DRAW);
    public static final UnoMove KEEP = plain(Type.KEEP);
    public static final UnoMove CHALLENGE = plain(Type.CHALLENGE);
    public static final UnoMove UNO = plain(Type.UNO);

    public enum Type implements Named {
        PLAY,
        DRAW,
        KEEP,
        CHALLENGE,
        COLOR,
        UNO,
        CATCH
    }

    public static UnoMove read(Fields fields) {
        Type type = fields.choice("type", Type.class);
        return switch (type) {
            case PLAY -> readPlay(fields);
            case COLOR -> pick(fields.choice("color", Color.class));
            case CATCH -> catching(target(fields));
            case DRAW, KEEP, CHALLENGE, UNO -> plain(type);
        };
    }

    public static UnoMove play(Card card, @Nullable Color color) {
        return new UnoMove(Type.PLAY, card, color, null, null);
    }

    public static UnoMove pick(Color color) {
        return new UnoMove(Type.COLOR, null, color, null, null);
    }

    public static UnoMove catching(int target) {
        return new UnoMove(Type.CATCH, null, null, target, null);
    }

    public UnoMove aimedAt(int seat) {
        return new UnoMove(type, card, color, seat, uno);
    }

    public UnoMove callingUno() {
        return new UnoMove(type, card, color, target, true);
    }

    public boolean callsUno() {
        return uno != null && uno;
    }

    public boolean plays(Value value) {
        return card != null && card.value() == value;
    }

    /** The card of a play. */
    public Card played() {
        return Objects.requireNonNull(card);
    }

    /** The colour to match after a play or a pick. */
    public Color colorAfter() {
        return color == null ? played().color() : color;
    }

    /** Whether this is the offered move, apart from a call and from details that it has no use for. */
    public boolean means(UnoMove offered) {
        return type == offered.type
                && Objects.equals(card, offered.card)
                && color == offered.color
                && (offered.target == null || offered.target.equals(target));
    }

    private static UnoMove readPlay(Fields fields) {
        Card card = Card.read(fields.object("card"));
        Color color = fields.has("color") ? fields.choice("color", Color.class) : null;
        UnoMove move = play(card, card.wild() ? color : null);
        move = fields.has("target") ? move.aimedAt(target(fields)) : move;
        return fields.flag("uno", false) ? move.callingUno() : move;
    }

    private static int target(Fields fields) {
        return fields.integer("target", 0, MutableTable.MOST_SEATS - 1);
    }

    private static UnoMove plain(Type type) {
        return new UnoMove(type, null, null, null, null);
    }
}
