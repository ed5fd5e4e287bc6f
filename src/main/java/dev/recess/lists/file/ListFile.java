package dev.recess.lists.file;

import dev.recess.lists.sheet.Found;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.LostLetters;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a file into sheets. It goes by the content, since pasted text has no name and a file's name can be wrong. */
public final class ListFile {

    private static final String ZIP = "PK\u0003\u0004";
    private static final String OLD_OFFICE = "\u00D0\u00CF\u0011\u00E0";
    private static final Pattern PICTURE = Pattern.compile(
            "\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|RIFF.{4}WEBP|\\x00.{3}ftyp(?:hei|mif|avi)|II\\*\\x00|MM\\x00\\*",
            Pattern.DOTALL);
    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(?:\\?xml|!doctype|html|table|meta|head|svg)");
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\{\\s*+\"|\\[\\s*+[{\"])");

    private final byte[] file;
    private final ReadContext context;
    private final List<Sheet> sheets;

    /** Null for an Office file, which states its own encoding. */
    private final @Nullable DecodedText decoded;

    /** Reads the file, or refuses it with the cause. */
    public ListFile(byte[] file, ReadContext context) {
        if (file.length > ListLimits.BYTES) {
            throw ListLimits.tooManyBytes();
        }
        this.file = file;
        this.context = context;
        if (new String(file, 0, Math.min(file.length, ZIP.length()), StandardCharsets.ISO_8859_1).equals(ZIP)) {
            decoded = null;
            sheets = OfficeFile.sheets(file, context);
        } else {
            refuseOtherFiles(new String(file, StandardCharsets.ISO_8859_1));
            decoded = DecodedText.of(file, EncodingQuestion.answer(context.answer(EncodingQuestion.ID)));
            refuseOtherText(decoded.text());
            sheets = List.of(PlainText.sheet(decoded.text(), context));
        }
    }

    /** The sheets that have something on them. */
    public List<Sheet> sheets() {
        return sheets.stream().filter(sheet -> !sheet.rows().isEmpty()).toList();
    }

    /** Asks which of the likely sheets to read, where there are several. The rest are listed as left out. */
    public List<Sheet> choose(List<Sheet> likely) {
        List<Sheet> lists = likely.stream().filter(sheet -> !sheet.isNotes()).toList();
        List<Sheet> offered = !lists.isEmpty() ? lists : likely.isEmpty() ? sheets() : likely;
        List<Sheet> chosen = offered.size() > 1 ? ask(offered) : offered;
        sheets().stream()
                .filter(sheet -> chosen.stream().noneMatch(other -> Objects.equals(other.name(), sheet.name())))
                .forEach(sheet -> context.skip(sheet.name(), null, String.valueOf(sheet.name()), Reason.SHEET));
        return chosen;
    }

    /** All are likeliest if they are named as weeks are, or are equally wide. */
    private List<Sheet> ask(List<Sheet> offered) {
        List<Choice> choices = new ArrayList<>();
        offered.forEach(sheet -> choices.add(new Choice(
                String.valueOf(sheets.indexOf(sheet) + 1),
                Phrase.of("lists.choice.quoted", String.valueOf(sheet.name())),
                context.sample(sheet.rows().stream().map(row -> new Pick(row.with(row.filled()), 0, Pick.NONE))))));
        boolean alike = offered.stream().allMatch(Sheet::isPart)
                || offered.stream()
                                .map(sheet -> sheet.rows()
                                        .get(sheet.rows().size() / 2)
                                        .cells()
                                        .size())
                                .distinct()
                                .count()
                        == 1;
        choices.add(alike ? 0 : choices.size(), Choice.of("all", "lists.choice.sheets.all"));
        String answer = context.ask("sheets", Phrase.of("lists.question.sheets"), choices);
        return answer.equals("all") ? offered : List.of(sheets.get(Integer.parseInt(answer) - 1));
    }

    /** The preview of what a reader found. The cells are checked as they were, since cleaning can hide a wrong letter. */
    public <T> Preview<T> preview(List<Found<T>> all) {
        List<Found<T>> kept = LostLetters.check(all, context);
        BiPredicate<String, Integer> check =
                decoded == null ? (text, line) -> Mojibake.in(text) : new DecodingCheck(decoded)::garbled;
        Predicate<Pick> isGarbled =
                pick -> check.test(pick.first().item(), pick.row().line())
                        || check.test(pick.second().text(), pick.row().line());
        List<Integer> garbled = IntStream.range(0, kept.size())
                .filter(index -> isGarbled.test(kept.get(index).pick()))
                .boxed()
                .toList();
        Question encoding = decoded != null && (decoded.chosen() || decoded.ambiguous() || !garbled.isEmpty())
                ? EncodingQuestion.about(file, decoded)
                : null;
        return context.preview(kept.stream().map(Found::item).toList(), garbled, encoding);
    }

    private static void refuseOtherFiles(String bytes) {
        if (bytes.startsWith(OLD_OFFICE)) {
            if (hasStream(bytes, "EncryptedPackage")) {
                throw ReadContext.unreadable("lists.refusal.password");
            }
            throw ReadContext.unreadable(
                    hasStream(bytes, "WordDocument") ? "lists.refusal.document" : "lists.refusal.xls");
        }
        if (bytes.startsWith("%PDF-")) {
            throw ReadContext.unreadable("lists.refusal.pdf");
        }
        if (bytes.startsWith("{\\rtf")) {
            throw ReadContext.unreadable("lists.refusal.document");
        }
        if (PICTURE.matcher(bytes).lookingAt()) {
            throw ReadContext.unreadable("lists.refusal.picture");
        }
    }

    private static boolean hasStream(String bytes, String name) {
        return bytes.contains(new String(name.getBytes(StandardCharsets.UTF_16LE), StandardCharsets.ISO_8859_1));
    }

    private static void refuseOtherText(String text) {
        long controls = text.chars()
                .filter(c -> c < ' ' && !Character.isWhitespace(c) && c != 0x1B)
                .count();
        if (controls > 3 && controls * 20 > text.length()) {
            throw ReadContext.unreadable("lists.refusal.binary");
        }
        if (MARKUP.matcher(text).lookingAt()) {
            throw ReadContext.unreadable("lists.refusal.web-page");
        }
        if (JSON.matcher(text).lookingAt()) {
            throw ReadContext.unreadable(text.contains("\"doc_id\"") ? "lists.refusal.shortcut" : "lists.refusal.json");
        }
    }
}
