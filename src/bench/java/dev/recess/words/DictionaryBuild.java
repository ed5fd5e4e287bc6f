package dev.recess.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import morfologik.fsa.FSA;
import morfologik.fsa.builders.CFSA2Serializer;
import morfologik.fsa.builders.FSABuilder;

/** Writes the files of {@link Dictionary} from the sources that {@code src/bench/rebuild-dictionaries} unpacks. */
public final class DictionaryBuild {

    /** No digits, and no capital after a word's first letter: acronyms would make too many shuffles real words. */
    private static final Pattern WORD = Pattern.compile("\\p{L}\\p{Ll}*(?:[ '’.-]+\\p{L}\\p{Ll}*)*\\.?");

    /** Children's everyday words that the sources lack. These are model-made. */
    private static final Map<Dictionary, String> EVERYDAY = Map.of(
            Dictionary.ENGLISH, "diwali divali eid holi vaisakhi hogmanay anzac matariki ok tv dvd cd uk usa",
            Dictionary.SPANISH, "ok",
            Dictionary.FRENCH, "ok",
            Dictionary.GERMAN, "ok pommes tschüss tschüs surfen");

    private DictionaryBuild() {}

    public static void main(String[] arguments) throws IOException {
        Path sources = Path.of(arguments[0]);
        Path target = Path.of(arguments[1]);
        EnglishWords english = EnglishWords.read(sources.resolve("usr/share/dict/scowl"));
        write(target, Dictionary.ENGLISH, Stream.concat(keys(english.all()), english.pairs()));
        write(target, Dictionary.SPANISH, keys(HunspellForms.read(sources.resolve("usr/share/hunspell/es_ES"))));
        write(target, Dictionary.FRENCH, keys(HunspellForms.read(sources.resolve("usr/share/hunspell/fr"))));
        write(target, Dictionary.GERMAN, keys(german(sources.resolve("org/languagetool/resource/de/german.dict"))));
    }

    /** Each entry is a form, its lemma and its part of speech, with an underscore between them. */
    private static Set<String> german(Path file) throws IOException {
        Set<String> forms = new HashSet<>();
        try (InputStream source = Files.newInputStream(file)) {
            for (ByteBuffer entry : FSA.read(source)) {
                String text = UTF_8.decode(entry.duplicate()).toString();
                forms.add(text.substring(0, text.indexOf('_')));
            }
        }
        return forms;
    }

    /** Few keyboards have œ, so a word with it is known with oe too. */
    private static Stream<String> keys(Set<String> words) {
        return words.stream()
                .filter(WORD.asMatchPredicate())
                .map(Dictionary::key)
                .flatMap(key -> Stream.of(key, key.replace("œ", "oe").replace("æ", "ae")));
    }

    private static void write(Path folder, Dictionary dictionary, Stream<String> entries) throws IOException {
        List<byte[]> sorted = Stream.concat(
                        entries, Arrays.stream(EVERYDAY.get(dictionary).split(" ")))
                .distinct()
                .map(entry -> entry.getBytes(UTF_8))
                .sorted(Arrays::compareUnsigned)
                .toList();
        Path file = folder.resolve(dictionary.fileName());
        try (OutputStream out = Files.newOutputStream(file)) {
            new CFSA2Serializer().serialize(FSABuilder.build(sorted), out);
        }
        System.out.printf("%s: %,d entries, %,d bytes%n", file.getFileName(), sorted.size(), Files.size(file));
    }
}
