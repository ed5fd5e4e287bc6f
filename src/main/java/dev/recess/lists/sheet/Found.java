package dev.recess.lists.sheet;

/** A word or a name, with the cells that it was made from. */
public record Found<T>(T item, Pick pick) {}
