package dev.recess.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * SCOWL's American, British, Canadian and Australian words.
 *
 * @param regional those that not every region spells so
 */
record EnglishWords(Set<String> all, Set<String> regional) {

    /** SCOWL's files are named for a region, a kind of word, and a size from 10 (the commonest) to 95. */
    private static final Pattern FILE =
            Pattern.compile("(english|american|british(?:_z)?|canadian|australian|(?:\\w+_)?variant_[12]|special)"
                    + "-(?:words|upper|contractions|abbreviations|hacker)\\.(\\d+)");

    private static final int LARGEST_SIZE = 55;

    /** The ways in which regions differ. They are model-made, and count only where SCOWL has both spellings. */
    private static final List<String> DIFFERENCES = List.of("""
            our/or re/er red/ered ring/ering is/iz ys/yz ll/l ence/ense enc/ens ogue/og ogu/og ae/e oe/e mme/m
            que/ck que/k oul/ol gem/gm geing/ging eab/ab xion/ction ough/ow hough/ho doughn/don aught/aft sulph/sulf ette/et tt/t
            pp/p ss/s grey/gray tyre/tire pyj/paj kerb/curb scep/skep cos/coz mous/mus inium/inum aero/air
            ellery/elry storey/story storeys/stories tise/tice tising/ticing ghurt/gurt axe/ax gaol/jail mum/mom
            oeuvre/euver oeuvred/euvered oeuvring/euvering artef/artif disc/disk whisky/whiskey liquor/licor
            ality/alty alities/alties rnt/rned lt/lled oilt/oiled eamt/eamed eapt/eaped enq/inq ptor/pter usc/usk
            miaow/meow agne/agna chequer/checker oney/ony andah/anda""".split("\\s+"));

    static EnglishWords read(Path folder) throws IOException {
        EnglishWords words = new EnglishWords(new HashSet<>(), new HashSet<>());
        List<Path> files;
        try (Stream<Path> listed = Files.list(folder)) {
            files = listed.toList();
        }
        for (Path file : files) {
            Matcher name = FILE.matcher(file.getFileName().toString());
            if (name.matches() && Integer.parseInt(name.group(2)) <= LARGEST_SIZE) {
                // Dictionary takes a possessive's ending off as it looks a word up.
                List<String> lines = Files.readAllLines(file).stream()
                        .filter(word -> !word.endsWith("'s"))
                        .toList();
                words.all().addAll(lines);
                if (!name.group(1).equals("english")) {
                    words.regional().addAll(lines);
                }
            }
        }
        return words;
    }

    /** Each two spellings of a word, both ways round. One must be regional, so "four" is no variant of "for". */
    Stream<String> pairs() {
        return regional.stream()
                .flatMap(word -> respelt(word)
                        .flatMap(once ->
                                Stream.concat(Stream.of(once), respelt(once).filter(regional::contains)))
                        .filter(other -> all.contains(other) && !other.equals(word))
                        .flatMap(other -> Stream.of(pair(word, other), pair(other, word))));
    }

    private static String pair(String one, String other) {
        return Dictionary.key(one) + Dictionary.PAIR + Dictionary.key(other);
    }

    private static Stream<String> respelt(String word) {
        return DIFFERENCES.stream()
                .map(difference -> Arrays.asList(difference.split("/", 2)))
                .flatMap(sides -> Stream.concat(
                        replaced(word, sides.get(0), sides.get(1)), replaced(word, sides.get(1), sides.get(0))));
    }

    private static Stream<String> replaced(String word, String from, String to) {
        return IntStream.range(0, word.length())
                .filter(place -> word.startsWith(from, place))
                .mapToObj(place -> word.substring(0, place) + to + word.substring(place + from.length()));
    }
}
