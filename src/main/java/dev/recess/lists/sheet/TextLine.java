package dev.recess.lists.sheet;

/** A line of text with its number in the file. */
public record TextLine(int number, String text) {

    public TextLine with(String other) {
        return new TextLine(number, other);
    }
}
