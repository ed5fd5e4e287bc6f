package dev.recess.lists.file;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a file into sheets. It goes by the content, since pasted text has no name and a file's name can be wrong. */
public final class ListFile {

    private static final String ZIP = "PK\u0003\u0004";
    private static final String OLD_OFFICE = "\u00D0\u00CF\u0011\u00E0";
    /** How the bytes of files that cannot be read start. Each group is named after its refusal. */
    private static final Pattern OTHER_FILE = Pattern.compile(
            "(?s)(?<pdf>%PDF-)|(?<document>\\{\\\\rtf)|(?<picture>\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|RIFF.{4}WEBP"
                    + "|\\x00.{3}ftyp(?:hei|mif|avi)|II\\*\\x00|MM\\x00\\*)");

    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(?:\\?xml|!doctype|html|table|meta|head|svg)");
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\{\\s*+\"|\\[\\s*+[{\"])");

    private final ReadContext context;
    private final List<Sheet> sheets;

    /** Null for an Office file, which states its own encoding. */
    private final @Nullable Decoding decoded;

    /** Reads the file, or refuses it with the cause. */
    public ListFile(byte[] file, ReadContext context) {
        ListLimits.requireBytes(file.length);
        this.context = context;
        if (new String(file, 0, Math.min(file.length, ZIP.length()), StandardCharsets.ISO_8859_1).equals(ZIP)) {
            decoded = null;
            sheets = OfficeFile.sheets(file, context);
        } else {
            refuseOtherFiles(new String(file, StandardCharsets.ISO_8859_1));
            decoded = new Decoding(file, context.answer("encoding"));
            refuseOtherText(decoded.text());
            sheets = List.of(PlainText.sheet(decoded.lines(), context));
        }
    }

    /**
     * The sheets to read, of those that the reader finds likely. It asks where there are several.
     *
     * @param refusal for a file with none that is likely, unless the teacher has chosen the columns
     */
    public List<Sheet> choose(Function<Series<Sheet>, List<Sheet>> reader, String refusal) {
        List<Sheet> filled = Series.of(sheets).where(sheet -> !sheet.rows().isEmpty());
        List<Sheet> likely = reader.apply(Series.of(filled));
        refuseUnlessOverruled(likely.isEmpty() && !filled.isEmpty(), refusal);
        List<Sheet> lists = Series.of(likely).where(sheet -> !sheet.isNotes());
        List<Sheet> offered = !lists.isEmpty() ? lists : likely.isEmpty() ? filled : likely;
        List<Sheet> chosen = offered.size() > 1 ? ask(offered) : offered;
        for (Sheet unused : Series.of(filled).where(sheet -> !chosen.contains(sheet))) {
            context.skip(unused.name(), null, String.valueOf(unused.name()), Reason.SHEET);
        }
        return chosen;
    }

    /** All are likeliest if they are named as weeks are, or are equally wide. */
    private List<Sheet> ask(List<Sheet> offered) {
        List<Choice> choices = new ArrayList<>();
        Set<Integer> widths = new HashSet<>();
        for (Sheet sheet : offered) {
            List<String> sample = context.sample(sheet.rows().stream().flatMap(Row::picks));
            Phrase label = Phrase.of("lists.choice.quoted", String.valueOf(sheet.name()));
            choices.add(new Choice(String.valueOf(sheets.indexOf(sheet) + 1), label, sample));
            widths.add(sheet.rows().get(sheet.rows().size() / 2).count());
        }
        boolean alike = widths.size() == 1 || Series.of(offered).all(Sheet::isPart);
        choices.add(alike ? 0 : choices.size(), Choice.of("all", "lists.choice.sheets.all"));
        String answer = context.ask("sheets", choices);
        return answer.equals("all") ? offered : List.of(sheets.get(Integer.parseInt(answer) - 1));
    }

    /** Cleans each pick into items. Its cells are checked as they were, since cleaning can hide a wrong letter. */
    public <T> Preview<T> preview(List<Pick> picks, Function<Pick, List<T>> clean) {
        List<T> items = new ArrayList<>();
        List<Integer> garbled = new ArrayList<>();
        for (Pick pick : withoutLost(picks)) {
            int first = items.size();
            items.addAll(clean.apply(pick));
            ListLimits.requireEntries(items.size() <= ListLimits.ENTRIES);
            if (pick.any(text -> Mojibake.in(text) || (decoded != null && decoded.garbled(text, pick.line())))) {
                IntStream.range(first, items.size()).forEach(garbled::add);
            }
        }
        return context.preview(items, garbled, decoded == null ? null : decoded.question(!garbled.isEmpty()));
    }

    /** Refuses a file that is mostly lost, and asks about one that has lost a little. */
    private List<Pick> withoutLost(List<Pick> all) {
        Predicate<Pick> damaged = pick -> pick.any(Mojibake::hasLostLetters);
        List<Pick> lost = Series.of(all).where(damaged);
        if (lost.isEmpty()) {
            return all;
        }
        Set<Integer> lines = new TreeSet<>(Series.of(lost).map(Pick::line));
        // Of a run of rows, the first and the last are named.
        Predicate<Integer> isEnd = at -> !lines.containsAll(List.of(at - 1, at + 1));
        Stream<String> parts = lines.stream().filter(isEnd).map(at -> (lines.contains(at - 1) ? "-" : ", ") + at);
        String rows = Text.shorten(String.join("", parts.toList()).substring(2), 60);
        Series<String> words = Series.of(all.stream().map(pick -> pick.first().item()));
        refuseIf(words.most(Mojibake::hasLostLetters), "lost-letters", rows);
        if (context.isFirst("lost-letters", "keep", "drop", rows)) {
            return all;
        }
        lost.forEach(pick -> context.skip(pick.row(), pick.first().item(), Reason.LOST_LETTERS));
        return Series.of(all).where(damaged.negate());
    }

    /** A teacher who has chosen the columns overrules every doubt about what the file holds. */
    public void refuseUnlessOverruled(boolean doubtful, String cause) {
        refuseIf(doubtful && context.answer("columns") == null, cause);
    }

    static void refuseIf(boolean unreadable, String cause, Object... arguments) {
        if (unreadable) {
            throw unreadable(cause, arguments);
        }
    }

    static Refusal unreadable(String cause, Object... arguments) {
        return new Refusal(ErrorCode.UNREADABLE_LIST, "lists.refusal." + cause, arguments);
    }

    private static void refuseOtherFiles(String bytes) {
        // An old Office file names its streams in UTF-16.
        Predicate<String> has = name -> bytes.startsWith(OLD_OFFICE) && bytes.contains(name.replaceAll("\\w", "$0\0"));
        refuseIf(has.test("EncryptedPackage"), "password");
        refuseIf(has.test("WordDocument"), "document");
        refuseIf(bytes.startsWith(OLD_OFFICE), "xls");
        Matcher other = OTHER_FILE.matcher(bytes);
        for (String kind : List.of("pdf", "document", "picture")) {
            refuseIf(other.lookingAt() && other.group(kind) != null, kind);
        }
    }

    private static void refuseOtherText(String text) {
        IntPredicate isControl = c -> c < ' ' && !Character.isWhitespace(c) && c != 0x1B;
        long controls = text.chars().filter(isControl).count();
        refuseIf(controls > 3 && controls * 20 > text.length(), "binary");
        refuseIf(MARKUP.matcher(text).lookingAt(), "web-page");
        refuseIf(JSON.matcher(text).lookingAt(), text.contains("\"doc_id\"") ? "shortcut" : "json");
    }
}
