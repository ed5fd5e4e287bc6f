package dev.recess.lists.roster;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;

/** Words that often end a double first name, as in "Mary Kate" or "José Luis", and are seldom a surname. */
final class SecondNames {

    private static final Set<String> NAMES = Set.of("""
            alberto alejandra alejandro alice amelie ana andres angel ann anna anne antonio baptiste belen beth camila
            carlos carmen catherine charlotte christine claire clara cristina daniel david diego eduarda eduardo elena
            elisabeth elizabeth ellen emilia emily emma enrique eve felipe fernanda fernando francisco gabriel grace
            guadalupe helena henrique ignacio ines isabel isabella jane javier jesus jo joao jose juan julia kate
            laura lena lisa lou louise luc luca lucia luis luisa luise luiza lynn mae manuel maria marie mary
            michael miguel pablo paul paula pedro pia pierre pilar rafael ramon sarah sebastian sofia sophia sophie sue
            teresa valentina victoria
            """.strip().split("\\s+"));

    private SecondNames() {}

    /** A middle initial counts too, so that it is not taken for the last name's. */
    static boolean contains(String word) {
        String plain = Normalizer.normalize(word, Normalizer.Form.NFD)
                .replaceAll("[\\p{M}.]", "")
                .toLowerCase(Locale.ROOT);
        return plain.length() == 1 || NAMES.contains(plain);
    }
}
