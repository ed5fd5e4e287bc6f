package dev.recess.game;

import dev.recess.base.Fields;

/** The bounds of a numeric option, both included. */
public record OptionRange(int min, int max) {

    public int read(Fields fields, String name, int otherwise) {
        return fields.integer(name, min, max, otherwise);
    }
}
