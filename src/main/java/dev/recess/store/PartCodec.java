package dev.recess.store;

import dev.recess.base.UnreadableData;
import dev.recess.classroom.Lesson;
import dev.recess.game.Games;
import dev.recess.room.KindState;
import dev.recess.room.Progress;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/**
 * The saved form of a room's parts: JSON, with a game written as its id. Reading upgrades what is older, and refuses
 * whatever this server could not write back whole. See {@code docs/saved-data.md}.
 */
public final class PartCodec {

    /** The bare record, with its kind and all its games at their first version. */
    static final int PLAIN = 1;

    /**
     * The record in an {@link Envelope}. Recess 0.1.0 ignores unknown fields and would drop them, but it refuses every
     * format but the first. So anything past a first version needs this one.
     */
    static final int VERSIONED = 2;

    private final Games games;
    private final Map<String, PartKind> kinds;
    private final JsonMapper json = mapper();
    private final UnreadableRooms unreadable = new UnreadableRooms();

    /** What a store keeps of a part, beside its name and revision. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Encoded(int format, byte[] body) {}

    /**
     * @param version that of the part's kind
     * @param games the versions of the part's games that are past their first. It comes last, since writing the value fills it.
     */
    private record Envelope<V>(int version, V value, Map<String, Integer> games) {}

    /** A part with its name and versions, for outside a store. */
    private record Standalone<V>(String part, int version, V value, Map<String, Integer> games) {}

    public PartCodec(Games games) {
        this(games, PartKind.ALL);
    }

    PartCodec(Games games, List<PartKind> kinds) {
        this.games = games;
        this.kinds = kinds.stream().collect(Collectors.toUnmodifiableMap(PartKind::prefix, kind -> kind));
    }

    static JsonMapper mapper() {
        return JsonMapper.builder()
                .addModule(SavedGames.module())
                .addModule(new SimpleModule().addAbstractTypeMapping(KindState.class, Lesson.class))
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }

    public Encoded write(Part part) {
        PartKind kind = ownKind(part.name());
        SavedGames inPart = gamesOfNotes(part.value());
        ObjectWriter writer = json.writer().withAttribute(SavedGames.class, inPart);
        int version = Versions.current(kind.upgrades());
        if (version == Versions.FIRST) {
            byte[] bare = writer.writeValueAsBytes(part.value());
            if (inPart.versions().isEmpty()) {
                return new Encoded(PLAIN, bare);
            }
        }
        return new Encoded(
                VERSIONED, writer.writeValueAsBytes(new Envelope<>(version, part.value(), inPart.versions())));
    }

    /** One line of JSON that says which part it is. */
    public byte[] writeStandalone(String name, Object value) {
        SavedGames inPart = gamesOfNotes(value);
        int version = Versions.current(ownKind(name).upgrades());
        return json.writer()
                .withAttribute(SavedGames.class, inPart)
                .writeValueAsBytes(new Standalone<>(name, version, value, inPart.versions()));
    }

    /**
     * Gives the part at its first revision.
     *
     * @throws UnreadableData which is not logged, since the line is a client's
     */
    public Part readStandalone(byte[] line) {
        try {
            Standalone<ObjectNode> sent = json.readValue(
                    line, json.getTypeFactory().constructParametricType(Standalone.class, ObjectNode.class));
            return new Part(
                    sent.part(),
                    1,
                    decode(kindOf(sent.part()), new Envelope<>(sent.version(), sent.value(), sent.games())));
        } catch (RuntimeException failure) {
            throw new UnreadableData("A part cannot be read", !UnreadableRooms.isNewer(failure));
        }
    }

    /** About how many bytes of heap a part's value, or any piece of one, takes. */
    public int weigh(Object value) {
        HeapEstimate estimate = new HeapEstimate();
        json.writer()
                .withAttribute(SavedGames.class, new SavedGames(games, new TreeMap<>()))
                .writeValue(estimate, value);
        return estimate.bytes();
    }

    /** @throws UnreadableData if the part is damaged or from a newer version, which fails the load of its whole room */
    public Part read(String room, String name, long revision, int format, byte[] body) {
        try {
            return new Part(name, revision, decode(kindOf(name), unwrap(format, body)));
        } catch (RuntimeException failure) {
            throw unreadable.report(room, name, failure);
        }
    }

    private PartKind ownKind(String name) {
        return Objects.requireNonNull(kinds.get(Parts.prefixOf(name)), "Add this kind to PartKind.ALL");
    }

    /** Any other game in a part is added as the part is written. */
    private SavedGames gamesOfNotes(Object value) {
        SavedGames inPart = new SavedGames(games, new TreeMap<>());
        if (value instanceof Progress progress) {
            progress.notes().keySet().forEach(inPart::add);
        }
        return inPart;
    }

    private PartKind kindOf(String name) {
        PartKind kind = kinds.get(Parts.prefixOf(name));
        if (kind == null) {
            throw new NewerData("an unknown kind");
        }
        return kind;
    }

    private Envelope<ObjectNode> unwrap(int format, byte[] body) {
        return switch (format) {
            case PLAIN -> new Envelope<>(Versions.FIRST, json.readValue(body, ObjectNode.class), Map.of());
            case VERSIONED ->
                json.readValue(body, json.getTypeFactory().constructParametricType(Envelope.class, ObjectNode.class));
            default -> throw new NewerData("format " + format);
        };
    }

    private Object decode(PartKind kind, Envelope<ObjectNode> saved) {
        SavedGames inPart = new SavedGames(games, saved.games());
        inPart.requireKnown();
        Versions.stepsFrom(saved.version(), kind.upgrades(), kind.name()).forEach(step -> step.accept(saved.value()));
        Object value = json.reader()
                .withAttribute(SavedGames.class, inPart)
                .treeToValue(Objects.requireNonNull(saved.value()), kind.type());
        // Notes are plain text by game id, so Jackson cannot tell that they are a game's.
        return value instanceof Progress progress ? progress.withNotes(inPart.upgradeNotes(progress.notes())) : value;
    }
}
