package dev.recess.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lists every form that a Hunspell dictionary accepts, for the features that the Spanish and French ones use: a prefix,
 * two suffixes, and stems that need an affix. Hunspell's own {@code unmunch} reads neither one's flags.
 */
final class HunspellForms {

    private record Form(String text, List<String> flags) {}

    /** @param combines whether a prefix may stand on a word that has a suffix */
    private record Affix(boolean prefix, boolean combines, String strip, Form add, Pattern condition) {

        Stream<Form> on(Form stem) {
            String text = stem.text();
            if (!(prefix ? text.startsWith(strip) : text.endsWith(strip))
                    || !condition.matcher(text).find()) {
                return Stream.empty();
            }
            String joined = prefix
                    ? add.text() + text.substring(strip.length())
                    : text.substring(0, text.length() - strip.length()) + add.text();
            return Stream.of(new Form(joined, add.flags()));
        }
    }

    private final Map<String, List<Affix>> affixes = new HashMap<>();
    private Pattern flag = Pattern.compile(".");
    private String needsAffix = "";

    private HunspellForms(List<String> rules) {
        Map<String, Boolean> combines = new HashMap<>();
        for (String line : rules) {
            String[] cells = line.split("\\s+", -1);
            if (line.equals("FLAG long")) {
                flag = Pattern.compile("..");
            } else if (cells[0].equals("NEEDAFFIX")) {
                needsAffix = cells[1];
            } else if (cells[0].matches("[PS]FX")) {
                // The first line of each affix is its heading.
                Boolean combining = combines.putIfAbsent(cells[0] + cells[1], cells[2].equals("Y"));
                if (combining != null) {
                    add(cells, combining);
                }
            }
        }
    }

    /** @param name the path of the two files, without their endings */
    static Set<String> read(Path name) throws IOException {
        HunspellForms rules = new HunspellForms(Files.readAllLines(Path.of(name + ".aff")));
        Set<String> words = new HashSet<>();
        Files.readAllLines(Path.of(name + ".dic")).stream()
                .skip(1)
                .map(line -> rules.form(line.replaceFirst("\\s+\\w\\w:.*", "").strip()))
                .flatMap(rules::forms)
                .filter(form -> !form.flags().contains(rules.needsAffix))
                .forEach(form -> words.add(form.text()));
        return words;
    }

    private void add(String[] cells, boolean combines) {
        boolean prefix = cells[0].equals("PFX");
        Form add = form(cells[3].replaceFirst("^0", ""));
        // Dictionary takes French elisions off as it looks a word up.
        if (!add.text().contains("'")) {
            Pattern condition = Pattern.compile(prefix ? "^" + cells[4] : cells[4] + "$");
            affixes.computeIfAbsent(cells[1], unused -> new ArrayList<>())
                    .add(new Affix(prefix, combines, cells[2].replaceFirst("^0$", ""), add, condition));
        }
    }

    private Stream<Form> forms(Form stem) {
        List<Form> suffixed = suffixed(stem)
                .flatMap(form -> Stream.concat(Stream.of(form), suffixed(form)))
                .toList();
        Stream<Form> prefixed = affixes(stem, true)
                .flatMap(prefix -> Stream.of(
                        prefix.on(stem),
                        prefix.on(stem).flatMap(this::suffixed),
                        suffixed.stream().filter(form -> prefix.combines()).flatMap(prefix::on)))
                .flatMap(forms -> forms);
        return Stream.of(Stream.of(stem), suffixed.stream(), prefixed).flatMap(forms -> forms);
    }

    private Stream<Form> suffixed(Form stem) {
        return affixes(stem, false).flatMap(suffix -> suffix.on(stem));
    }

    private Stream<Affix> affixes(Form stem, boolean prefixes) {
        return stem.flags().stream()
                .flatMap(name -> affixes.getOrDefault(name, List.of()).stream())
                .filter(affix -> affix.prefix() == prefixes);
    }

    private Form form(String entry) {
        String[] halves = (entry + "/").split("/", -1);
        return new Form(
                halves[0],
                flag.matcher(halves[1]).results().map(MatchResult::group).toList());
    }
}
