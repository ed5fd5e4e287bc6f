package dev.recess.games.rps.rules;

import dev.recess.base.Sha256;
import dev.recess.game.Dice;
import java.util.HexFormat;

/**
 * A hash commitment that proves that the computer picked first. Each throw's salt is hashed from one secret, so that a
 * match need not save the salts, and the revealed ones say nothing about the next.
 */
public record Sealer(String secret) {

    private static final int SALT_DIGITS = 32;

    public static Sealer roll(Dice dice) {
        HexFormat hex = HexFormat.of();
        return new Sealer(hex.toHexDigits(dice.nextLong())
                + hex.toHexDigits(dice.nextLong())
                + hex.toHexDigits(dice.nextLong())
                + hex.toHexDigits(dice.nextLong()));
    }

    public static String seal(Hand hand, String salt) {
        return Sha256.hex(hand.id() + ":" + salt);
    }

    public String salt(int throwNumber) {
        return Sha256.hex(secret + ":" + throwNumber).substring(0, SALT_DIGITS);
    }
}
