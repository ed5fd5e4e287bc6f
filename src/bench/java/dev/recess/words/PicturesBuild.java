package dev.recess.words;

import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes the files of {@link Pictures} from CLDR's {@code common/annotations}. Its arguments are the two folders. */
public final class PicturesBuild {

    /** Those that the list editor offers and CLDR has. */
    private static final String LANGUAGES =
            "af ar bg bn ca cs cy da de el en es et eu fa fi fr ga he hi hr hu id is it ja ko lt lv mi nb nl pa pl pt ro ru sk sl so sr sv sw ta th tl tr uk ur vi zh";

    private static final Map<String, String> CLDR_NAMES = Map.of("nb", "no", "tl", "fil");

    /** Single characters that an old tablet can draw, without gestures, weapons and habits that a class would not want. */
    private static final UnicodeSet SHOWN =
            new UnicodeSet("[[:Emoji:]&[:Age=13.0:]-[:Emoji_Component:]-[🖕💩🔫🔪🗡💣🚬]]").freeze();

    private static final UnicodeSet DRAWN_AS_PICTURES = new UnicodeSet("[:Emoji_Presentation:]").freeze();

    /** A name of one or two words. Nobody has a longer one on a spelling list. */
    private static final Pattern NAME =
            Pattern.compile("cp=\"(.)\" type=\"tts\"[^>]*>([\\p{L}\\p{M}’-]+(?: [\\p{L}\\p{M}’-]+)?)<");

    private PicturesBuild() {}

    public static void main(String[] arguments) throws IOException {
        for (String language : LANGUAGES.split(" ", -1)) {
            Path source = Path.of(arguments[0], CLDR_NAMES.getOrDefault(language, language) + ".xml");
            List<String> lines = NAME.matcher(Files.readString(source))
                    .results()
                    .filter(found -> SHOWN.contains(found.group(1)))
                    .map(found -> found.group(2) + "\t" + found.group(1)
                            + (DRAWN_AS_PICTURES.contains(found.group(1)) ? "" : "\uFE0F"))
                    .toList();
            Files.write(Path.of(arguments[1], language + ".tsv"), lines);
        }
    }
}
