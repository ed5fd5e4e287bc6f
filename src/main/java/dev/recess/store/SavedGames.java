package dev.recess.store;

import dev.recess.game.Game;
import dev.recess.game.Games;
import dev.recess.game.Note;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.game.Upgrade;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DatabindContext;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/**
 * The games in one part, with their versions. It is a Jackson attribute of one read or write, so a game's options and
 * state are versioned wherever a part holds them.
 *
 * @param versions by game id, leaving out those at their first version
 */
record SavedGames(Games games, Map<String, Integer> versions) {

    private record SavedRules(String game, ObjectNode options) {}

    private record SavedRound(String game, ObjectNode state, String seed, long rolls) {}

    private record SavedNote(String game, String text) {}

    /** Writes a game as its id, and reads options and states as that game's types. */
    static JacksonModule module() {
        return new SimpleModule()
                .addSerializer(Game.class, new GameWriter())
                .addDeserializer(Rules.class, new RulesReader())
                .addDeserializer(Round.class, new RoundReader())
                .addDeserializer(Note.class, new NoteReader());
    }

    /** Notes that the part being written holds something of this game. */
    void add(String id) {
        int version = Versions.current(game(id).upgrades());
        if (version > Versions.FIRST) {
            versions.put(id, version);
        }
    }

    /** Refuses a newer game before anything is parsed, so that the log names the cause and not a symptom. */
    void requireKnown() {
        versions.keySet().forEach(id -> steps(game(id)));
    }

    /** @param notes by game id */
    Map<String, String> upgradeNotes(Map<String, String> notes) {
        Map<String, String> upgraded = new LinkedHashMap<>(notes);
        for (String id : notes.keySet()) {
            steps(game(id))
                    .forEach(step -> upgraded.computeIfPresent(
                            id, (same, note) -> step.note().apply(note)));
        }
        return Collections.unmodifiableMap(upgraded);
    }

    private Game<?, ?, ?> game(String id) {
        return games.saved()
                .filter(game -> game.savedId().equals(id))
                .findFirst()
                .orElseThrow(() -> new NewerData("the unknown game " + id));
    }

    private List<Upgrade> steps(Game<?, ?, ?> game) {
        return Versions.stepsFrom(
                versions.getOrDefault(game.savedId(), Versions.FIRST), game.upgrades(), game.savedId());
    }

    private <O, S, M> Rules<O, S, M> rules(Game<O, S, M> game, SavedRules saved, DeserializationContext context) {
        steps(game).forEach(step -> step.options().accept(saved.options()));
        return new Rules<>(game, context.readTreeAsValue(saved.options(), game.optionsType()));
    }

    private <S, M> Round<S, M> round(Game<?, S, M> game, SavedRound saved, DeserializationContext context) {
        steps(game).forEach(step -> step.state().accept(saved.state()));
        return new Round<>(game, context.readTreeAsValue(saved.state(), game.stateType()), saved.seed(), saved.rolls());
    }

    private static SavedGames of(DatabindContext context) {
        return (SavedGames) context.getAttribute(SavedGames.class);
    }

    @SuppressWarnings("rawtypes")
    private static final class GameWriter extends ValueSerializer<Game> {
        @Override
        public void serialize(Game game, JsonGenerator out, SerializationContext context) {
            of(context).add(game.savedId());
            out.writeString(game.savedId());
        }
    }

    private static final class RulesReader extends ValueDeserializer<Rules<?, ?, ?>> {
        @Override
        public Rules<?, ?, ?> deserialize(JsonParser in, DeserializationContext context) {
            SavedRules saved = context.readValue(in, SavedRules.class);
            return of(context).rules(of(context).game(saved.game()), saved, context);
        }
    }

    private static final class NoteReader extends ValueDeserializer<Note> {
        @Override
        public Note deserialize(JsonParser in, DeserializationContext context) {
            SavedNote saved = context.readValue(in, SavedNote.class);
            Map<String, String> upgraded = of(context).upgradeNotes(Map.of(saved.game(), saved.text()));
            return new Note(of(context).game(saved.game()), Objects.requireNonNull(upgraded.get(saved.game())));
        }
    }

    private static final class RoundReader extends ValueDeserializer<Round<?, ?>> {
        @Override
        public Round<?, ?> deserialize(JsonParser in, DeserializationContext context) {
            SavedRound saved = context.readValue(in, SavedRound.class);
            return of(context).round(of(context).game(saved.game()), saved, context);
        }
    }
}
