package dev.recess.lists;

import static dev.recess.lists.HeavyFiles.each;
import static dev.recess.lists.HeavyFiles.word;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.Refusal;
import dev.recess.lists.roster.PupilName;
import dev.recess.lists.roster.RosterReader;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The timeout only guards against a hang: a step that is quadratic in one of these files takes hours. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HeavyFilesTest {

    @ParameterizedTest(name = "{0}")
    @MethodSource({
        "dev.recess.lists.HeavyFiles#texts",
        "dev.recess.lists.HeavyFiles#workbooks",
        "dev.recess.lists.HeavyFiles#documents"
    })
    void aHeavyFileIsReadOrRefusedByItsLimit(HeavyFiles.Case heavy) {
        String outcome;
        try {
            outcome = String.valueOf(Uploads.words(heavy.file().get()).items().size());
        } catch (Refusal refusal) {
            outcome = refusal.key().replace("lists.refusal.", "");
        }
        assertThat(outcome).as(heavy.name()).isEqualTo(heavy.outcome());
    }

    @Test
    void theRosterOfAGradebookIsReadHoweverManyDifferentScoresItHas() {
        String gradebook = "First name,Last name" + each(200, n -> ",Quiz " + n) + "\n"
                + each(1_000, pupil -> "Mia" + word(pupil) + ",Park" + each(200, n -> "," + pupil + "." + n) + "\n");

        assertThat(RosterReader.read(Uploads.utf8(gradebook), Map.of()).items())
                .hasSize(1_000)
                .startsWith(new PupilName("Miaaaaa", "Park"));
    }
}
