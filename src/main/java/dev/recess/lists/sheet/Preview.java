package dev.recess.lists.sheet;

import java.util.List;

/** What a file was read as, what had to be guessed, and what was left out. */
public record Preview<T>(List<T> items, List<Question> questions, List<Skipped> skipped) {}
