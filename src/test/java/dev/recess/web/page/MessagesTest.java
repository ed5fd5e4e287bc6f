package dev.recess.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.web.i18n.Texts;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Code names a message by its whole key, by a prefix that ends in a dot, or as a game's name or tagline. */
class MessagesTest {

    private static final Path MAIN = Path.of("src/main");
    private static final String KEY = "([a-z][\\w-]*(?:\\.[\\w-]+)+)";

    private final Map<String, String> english = messages("[a-z-]+");

    MessagesTest() throws IOException {}

    static List<String> translations() {
        return Texts.LANGUAGES.subList(1, Texts.LANGUAGES.size());
    }

    @ParameterizedTest
    @MethodSource("translations")
    void aLanguageHasEveryMessageAndNoOtherWithTheSameArguments(String language) throws IOException {
        Map<String, String> translated = messages("[a-z-]+_" + language);

        assertThat(english.keySet().stream().filter(key -> !translated.containsKey(key)))
                .as("missing")
                .isEmpty();
        assertThat(translated.keySet().stream().filter(key -> !english.containsKey(key)))
                .as("left over")
                .isEmpty();
        // "One card" needs no number, and in French it also has to serve for none.
        assertThat(english.keySet().stream()
                        .filter(key -> !key.endsWith(".one"))
                        .filter(key -> !arguments(english.get(key)).equals(arguments(translated.get(key)))))
                .as("other arguments")
                .isEmpty();
    }

    @Test
    void everyMessageThatTheCodeNamesExists() throws IOException {
        String code = code();
        Set<String> named = found("(?:\\bt\\(\\s*\"|#\\{|(?:Refusal|say)\\(\\s*[\\w.]+,\\s*\")" + KEY + "[\"(}]", code);
        found("\\bplural\\(\\s*\"" + KEY + "\"", code)
                .forEach(key -> named.addAll(List.of(key + ".one", key + ".other")));

        assertThat(named).isNotEmpty();
        assertThat(named.stream().filter(key -> !english.containsKey(key))).isEmpty();
    }

    /** Only parents are addressed formally. */
    @Test
    void theTeacherIsNeverToldToChooseInTheFormalVoice() throws IOException {
        Map<String, String> formal = Map.of("de", "Wählen Sie", "fr", "Choisissez");

        for (String language : formal.keySet()) {
            assertThat(messages("(?!family)[a-z-]+_" + language).values())
                    .isNotEmpty()
                    .noneMatch(text -> text.contains(formal.get(language)));
        }
    }

    @Test
    void everyMessageIsUsed() throws IOException {
        String code = code();
        Set<String> whole = found("[\"'`{]" + KEY + "(?=[\"'`(}])", code);
        Set<String> prefixes = found("[\"'`|]((?:[\\w-]+\\.)+)(?=\\$\\{|[\"']\\s*\\+)", code);

        assertThat(english.keySet().stream()
                        .filter(key -> !whole.contains(key) && !whole.contains(key.replaceAll("\\.(one|other)$", "")))
                        .filter(key -> prefixes.stream().noneMatch(key::startsWith))
                        .filter(key -> !namesAGame(key)))
                .isEmpty();
    }

    @Test
    void aPageIsSentEveryMessageThatItsScriptsNameAndAPlayerNoneOfTheTeachers() throws IOException {
        Assets assets = new Assets(new Texts());
        for (Path entry : files(".*\\.js", "resources/static/js/pages")) {
            String page = entry.getFileName().toString().replace(".js", "");
            StringBuilder code = new StringBuilder();
            for (String module : assets.modules("js/pages/" + page + ".js")) {
                code.append(
                        module.startsWith("js/") ? Files.readString(MAIN.resolve("resources/static/" + module)) : "");
            }
            assertThat(found("[\"`]" + KEY, code.toString()).stream()
                            .filter(key -> english.containsKey(key) || english.containsKey(key + ".one"))
                            .filter(key -> !PageTexts.isShared(key) && !PageTexts.isOwn(key, page)))
                    .as(page)
                    .isEmpty();
        }
        assertThat(PageTexts.scripts("de", "room")).containsExactly("de");
        assertThat(english.keySet().stream().filter(PageTexts::isShared)).noneMatch(key -> key.startsWith("class."));
    }

    private static boolean namesAGame(String key) {
        return key.matches("\\w+\\.(name|tagline)")
                && Files.isDirectory(MAIN.resolve("resources/static/js/games/" + key.split("\\.")[0]));
    }

    private static Set<String> arguments(String text) {
        return found("\\{(\\d)}", text);
    }

    private static Set<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Map<String, String> messages(String name) throws IOException {
        Map<String, String> messages = new TreeMap<>();
        for (Path file : files(name + "\\.properties", "resources/messages")) {
            try (Reader reader = Files.newBufferedReader(file)) {
                Properties entries = new Properties();
                entries.load(reader);
                entries.forEach((key, text) -> assertThat(messages.put((String) key, (String) text))
                        .as("a second " + key)
                        .isNull());
            }
        }
        return messages;
    }

    private static String code() throws IOException {
        StringBuilder code = new StringBuilder();
        for (Path file : files(".*\\.(java|js|html)", "")) {
            code.append(Files.readString(file));
        }
        return code.toString();
    }

    private static List<Path> files(String name, String folder) throws IOException {
        try (Stream<Path> files = Files.walk(MAIN.resolve(folder))) {
            return files.filter(file -> file.getFileName().toString().matches(name))
                    .toList();
        }
    }
}
