package dev.recess.store;

import dev.recess.base.json.JsonShortcuts;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.game.Game;
import dev.recess.game.Games;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.room.Header;
import dev.recess.room.KindState;
import dev.recess.room.RecordKind;
import dev.recess.room.Table;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The saved form of a room's parts: JSON, with a game written as its id. */
public final class PartCodec {

    /** Raise this, and keep reading the old form, whenever a saved record changes in a way that old JSON does not fit. */
    public static final int FORMAT = 1;

    private static final Map<String, Class<?>> TYPES = Map.of(
            Parts.HEADER,
            Header.class,
            Parts.TABLE,
            Table.class,
            RecordKind.WORD_LISTS.prefix(),
            RecordKind.WORD_LISTS.type(),
            RecordKind.PROGRESS.prefix(),
            RecordKind.PROGRESS.type(),
            Roster.RECORD.prefix(),
            Roster.RECORD.type(),
            Report.RECORDS.prefix(),
            Report.RECORDS.type());

    private final Games games;
    private final JsonMapper json;

    public PartCodec(Games games) {
        this.games = games;
        this.json = JsonMapper.builder()
                .addModules(JsonShortcuts.modules())
                .addModule(new SimpleModule()
                        .addAbstractTypeMapping(KindState.class, Lesson.class)
                        .addSerializer(Game.class, new GameId())
                        .addDeserializer(Rules.class, new RulesReader())
                        .addDeserializer(Round.class, new RoundReader()))
                .build();
    }

    public byte[] write(Part part) {
        return json.writeValueAsBytes(part.value());
    }

    public Part read(String room, String name, long revision, int format, byte[] body) {
        if (format != FORMAT) {
            throw new IllegalStateException(
                    "Room %s has format %d, which needs a newer Recess".formatted(room, format));
        }
        try {
            return new Part(
                    name, revision, Objects.requireNonNull(json.readValue(body, TYPES.get(Parts.prefixOf(name)))));
        } catch (RuntimeException failure) {
            // The cause quotes the record, which holds names, words and hands, so only its kind is passed on.
            throw new IllegalStateException("Part %s of room %s is unreadable (%s)"
                    .formatted(name, room, failure.getClass().getSimpleName()));
        }
    }

    @SuppressWarnings("rawtypes")
    private static final class GameId extends ValueSerializer<Game> {
        @Override
        public void serialize(Game game, JsonGenerator out, SerializationContext context) {
            out.writeString(game.id());
        }
    }

    private final class RulesReader extends ValueDeserializer<Rules<?, ?, ?>> {
        @Override
        public Rules<?, ?, ?> deserialize(JsonParser in, DeserializationContext context) {
            JsonNode saved = context.readTree(in);
            return rules(games.named(saved.required("game").asString()), saved);
        }

        private <O, S, M> Rules<O, S, M> rules(Game<O, S, M> game, JsonNode saved) {
            return new Rules<>(game, json.treeToValue(saved.required("options"), game.optionsType()));
        }
    }

    private final class RoundReader extends ValueDeserializer<Round<?, ?>> {
        @Override
        public Round<?, ?> deserialize(JsonParser in, DeserializationContext context) {
            JsonNode saved = context.readTree(in);
            return round(games.named(saved.required("game").asString()), saved);
        }

        private <S, M> Round<S, M> round(Game<?, S, M> game, JsonNode saved) {
            S state = json.treeToValue(saved.required("state"), game.stateType());
            return new Round<>(
                    game,
                    state,
                    saved.required("seed").asString(),
                    saved.required("rolls").asLong());
        }
    }
}
