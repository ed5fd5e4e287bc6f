package dev.recess.web.page;

import dev.recess.base.Fields;
import dev.recess.base.Secrets;
import dev.recess.classroom.command.LessonCommands;
import dev.recess.game.EventList;
import dev.recess.game.Game;
import dev.recess.game.GameContext;
import dev.recess.game.Games;
import dev.recess.game.OptionRange;
import dev.recess.game.Rules;
import dev.recess.game.Seats;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.words.Draft;
import dev.recess.room.Kind;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.TableCommands;
import dev.recess.room.command.Upkeep;
import dev.recess.web.i18n.Texts;
import dev.recess.web.limits.Limits;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * The seats, defaults and limits that the server enforces, as JSON for {@code js/base/server-settings.js}, so that no
 * script repeats one. It is sent inside each page, which saves a round trip.
 */
@Component
public final class ClientSettings {

    private record Settings(
            Map<String, GameSettings> games,
            List<Language> languages,
            List<String> reactions,
            int codeLength,
            int nameLength,
            int nameFieldLength,
            int listNameLength,
            int uploadBytes,
            int lessonMinutes,
            Map<String, Long> retentionHours,
            long undoMillis) {}

    /** The defaults are by kind of room. */
    private record GameSettings(
            SeatRange seats,
            Map<String, Object> defaults,
            Map<String, OptionRange> ranges,
            @Nullable EventList events) {}

    private record SeatRange(int fewest, int most) {}

    private record Language(String id, String name) {}

    private final int nameFieldLength;
    private final String json;

    ClientSettings(Games games, RoomSettings rooms, Limits limits, Texts texts, JsonMapper mapper) {
        // The limit counts letters, but maxlength counts UTF-16 units, of which a letter may take two.
        nameFieldLength = 2 * limits.nameLength();
        Map<String, GameSettings> byId = new LinkedHashMap<>();
        games.all().forEach(game -> byId.put(game.id(), describe(game)));
        List<Language> languages = Texts.LANGUAGES.stream()
                .map(id -> new Language(id, texts.say(Locale.forLanguageTag(id), "ui.language.name")))
                .toList();
        json = mapper.writeValueAsString(new Settings(
                byId,
                languages,
                TableCommands.EMOJI,
                Secrets.CODE_LENGTH,
                limits.nameLength(),
                nameFieldLength,
                Draft.NAME_LENGTH,
                ListLimits.BYTES,
                LessonCommands.MOST_MINUTES,
                Arrays.stream(Kind.values())
                        .collect(Collectors.toMap(
                                Kind::id, kind -> rooms.retention().of(kind).toHours())),
                Upkeep.UNDO_MILLIS));
    }

    public String json() {
        return json;
    }

    /** The {@code maxlength} of a field for a player's name. */
    public int nameFieldLength() {
        return nameFieldLength;
    }

    private static GameSettings describe(Game<?, ?, ?> game) {
        Rules<?, ?, ?> friends = Rules.read(game, Fields.NONE, GameContext.FRIENDS);
        Rules<?, ?, ?> classroom = Rules.read(game, Fields.NONE, new GameContext(true, id -> null));
        Seats seats = friends.seats();
        return new GameSettings(
                new SeatRange(seats.fewest(), seats.most()),
                Map.of("friends", friends.options(), "class", classroom.options()),
                game.optionRanges(),
                game.eventList());
    }
}
