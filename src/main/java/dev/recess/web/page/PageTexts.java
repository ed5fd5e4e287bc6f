package dev.recess.web.page;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which page is sent which messages. A page is named by its script in {@code js/pages}. Most messages are shared, and a
 * browser fetches them once for all pages; the rest go only where they are used, to keep the players' pages light.
 */
final class PageTexts {

    /** The pages that get the messages whose keys start with a prefix. None means that only the server says them. */
    private static final Map<String, Set<String>> PAGES_BY_PREFIX = Map.ofEntries(
            entry("admin.", Set.of("admin")),
            entry("check.", Set.of("check")),
            entry("class.", Set.of("class", "class-report", "projector", "sheets")),
            entry("class.link.", Set.of("family")),
            entry("family.", Set.of("family")),
            entry("goal.", Set.of("projector")),
            entry("lists.roster.", Set.of("class")),
            entry("marks.", Set.of("class")),
            entry("page.", Set.of()),
            entry("progress.", Set.of("class")),
            entry("refusal.", Set.of()),
            entry("report-column.", Set.of()),
            entry("sheets.", Set.of("sheets")),
            entry("words-tab.", Set.of("class")),
            entry("today.", Set.of("class")),
            entry("together.", Set.of("class", "projector")));

    /** The pages that have messages beyond the shared ones. */
    static final Set<String> PAGES =
            PAGES_BY_PREFIX.values().stream().flatMap(Set::stream).collect(Collectors.toUnmodifiableSet());

    private PageTexts() {}

    static boolean isShared(String key) {
        return PAGES_BY_PREFIX.keySet().stream().noneMatch(key::startsWith);
    }

    static boolean isOwn(String key, String page) {
        return PAGES_BY_PREFIX.entrySet().stream()
                .anyMatch(row -> key.startsWith(row.getKey()) && row.getValue().contains(page));
    }

    /** The names of the scripts that hold a page's messages. */
    static List<String> scripts(String language, String page) {
        return PAGES.contains(page) ? List.of(language, language + "-" + page) : List.of(language);
    }
}
