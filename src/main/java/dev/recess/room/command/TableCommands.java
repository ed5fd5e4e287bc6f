package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.Game;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.game.Seats;
import dev.recess.results.Journal;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.Reaction;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Switch;
import dev.recess.room.Table;
import dev.recess.room.activity.Lineup;
import dev.recess.room.seating.Grouping;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.tournament.Tournament;
import dev.recess.room.tournament.TournamentPlay;
import java.util.List;
import java.util.Objects;

/** The commands that start, end and rearrange games. */
public final class TableCommands {

    public static final List<String> EMOJI = List.of("👍", "🎉", "😮", "😄", "🤔", "❤️");

    private TableCommands() {}

    static Room start(CommandContext command) {
        boolean resume = command.fields().flag("resume", false);
        boolean hold = command.fields().flag("hold", false);
        Room dealt = command.fields().has("together") ? command.type().startTogether(command) : deal(command);
        return (resume ? dealt.with(Switch.PAUSED, false) : dealt)
                .changingTables(
                        table -> hold && !command.room().tables().containsKey(table.id()) ? held(table) : table);
    }

    /** For a player who cannot look at the table yet: it is loading, a hint is open, or the device is being passed. */
    static Room hold(CommandContext command) {
        Table table = command.table();
        boolean held = command.fields().flag("held", true);
        Moves.requireTurn(table, command.fields().integer("turn", 0, Integer.MAX_VALUE, table.turn()));
        Integer seat = table.seatOf(command.by().id());
        if (seat == null || !table.round().waitingFor().contains(seat)) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN);
        }
        return command.room().with(held ? held(table) : table.with(table.clock().release(command.now())));
    }

    private static Table held(Table table) {
        return table.round().deadline().isPresent() ? table.with(table.clock().hold()) : table;
    }

    /** The command's {@code game}, {@code options} and {@code size}. */
    public static Plan readPlan(CommandContext command) {
        Fields fields = command.fields();
        Game<?, ?, ?> game = command.settings().games().named(fields.text("game"));
        Fields options = fields.object("options");
        // Options may name a word list, which has to be read.
        Rules<?, ?, ?> rules = command.work()
                .result(command.room(), new SlowWork.Job<>(game, context -> Rules.read(game, options, context)));
        Seats seats = rules.seats();
        return new Plan(rules, fields.integer("size", seats.fewest(), seats.most(), seats.most()));
    }

    private static Room deal(CommandContext command) {
        Room room = command.room();
        Fields fields = command.fields();
        Plan plan = readPlan(command);
        Seats seats = plan.seats();
        int bots = fields.integer("bots", 0, command.settings().mostMembers() * seats.most(), 0);
        boolean everyone = !fields.has("members");
        Grouping grouping = fields.choice("seating", command.activity().defaultGrouping(everyone));
        List<Member> players = everyone
                ? room.players().filter(member -> !member.away()).toList()
                : fields.texts("members").stream()
                        .distinct()
                        .map(room.members()::require)
                        .toList();
        if (players.isEmpty() || (seats.has(Seats.Trait.OPTIONAL_BOTS) && players.size() + bots < seats.fewest())) {
            throw new Refusal(ErrorCode.TOO_FEW_PLAYERS);
        }
        Lineup lineup = new Lineup(plan, players, bots, grouping, everyone);
        if (!fields.has("tournament")) {
            return command.activity().start(room, lineup, command.dealer());
        }
        int rounds = fields.object("tournament").integer("rounds", 1, Tournament.MOST_ROUNDS);
        return TournamentPlay.begin(room, command.activity(), lineup, rounds, command.dealer());
    }

    static Room again(CommandContext command) {
        Table table = command.table();
        if (!table.finished()) {
            throw new Refusal(ErrorCode.STILL_PLAYING);
        }
        return command.activity().again(command.room(), table, command.by(), command.dealer());
    }

    static Room ready(CommandContext command) {
        Table table = command.table();
        if (!table.id().equals(command.by().table())) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.not-your-table");
        }
        if (!table.finished()) {
            throw new Refusal(ErrorCode.STILL_PLAYING);
        }
        Table marked = table.withReady(command.by().id());
        Room room = command.room().with(marked);
        return room.allReady(marked) && command.activity().dealsWhenReady(room, marked)
                ? command.activity().again(room, marked, command.by(), command.dealer())
                : room;
    }

    /** Nobody stays ready, or a table would deal by itself as soon as those who are not have gone home. */
    public static Room stop(CommandContext command) {
        return command.activity().stop(command.room(), command.now()).changingTables(Table::withNobodyReady);
    }

    static Room end(CommandContext command) {
        Table table = command.table();
        if (!command.byHost()) {
            requireNotPaced(table);
        }
        boolean othersThere = table.seats().stream()
                .anyMatch(seat -> seat.sitter() == Seat.Sitter.PRESENT
                        && !command.by().id().equals(seat.member()));
        if (othersThere && !command.byHost()) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.others-playing");
        }
        Room room = othersThere ? command.room() : Results.forfeit(command.room(), table, command.by(), command.type());
        return room.with(room.table(table.id()).stop(command.now()));
    }

    /** The two take over each other's seats. A table whose seats cannot change hands is dealt anew. */
    static Room swap(CommandContext command) {
        Room room = command.room();
        command.activity().requireSwapsAllowed(room);
        List<Member> pair = command.fields().texts("members").stream()
                .map(room.members()::require)
                .toList();
        List<Table> tables = pair.stream()
                .map(Member::table)
                .filter(Objects::nonNull)
                .distinct()
                .map(room::table)
                .toList();
        if (pair.size() != 2 || tables.size() != 2) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.swap");
        }
        tables.forEach(TableCommands::requireNotPaced);
        for (int side = 0; side < 2; side++) {
            Table table = tables.get(side);
            Member leaving = pair.get(side);
            Member coming = pair.get(1 - side).with(Place.LOBBY);
            if (table.plan().seats().has(Seats.Trait.TRANSFERABLE)) {
                // A finished table still has the seats of those who have moved on. Whoever comes back takes their own.
                int seat = Objects.requireNonNull(
                        table.seatOf(table.seatOf(coming.id()) == null ? leaving.id() : coming.id()));
                Journal journal = table.journal()
                        .afterTakingOver(coming.id(), table.round().turn());
                room = room.with(table.withSeat(seat, Seat.of(coming)).with(journal))
                        .with(coming.with(Place.at(table.id())));
            } else {
                List<Member> players = command.room().sittingAt(table).stream()
                        .map(member -> member.id().equals(leaving.id()) ? coming : member)
                        .toList();
                room = command.dealer().seat(room, players, 0, table.plan(), Grouping.IN_ORDER);
            }
        }
        return room;
    }

    /** Makes a bot's quick move for whoever the table waits for. */
    static Room playFor(CommandContext command) {
        Table table = command.table();
        requireNotPaced(table);
        Moves.requireTurn(table, command.fields().integer("turn", 0, Integer.MAX_VALUE, table.turn()));
        int seat = table.round().waitingFor().stream()
                .filter(each -> !table.seats().get(each).bot())
                .findFirst()
                .orElseThrow(() -> new Refusal(ErrorCode.NOT_YOUR_TURN, "refusal.nobody-awaited"));
        Round.BotDecision decision = Objects.requireNonNull(table.round().think(seat));
        return command.room()
                .with(command.work()
                        .step(command.room(), table, each -> each.play(seat, decision.finish(true), command.now())));
    }

    private static void requireNotPaced(Table table) {
        if (table.paced()) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.teacher-sets-pace");
        }
    }

    static Room watch(CommandContext command) {
        if (command.settings().viewer(command.room(), command.by()).ownTableOnly()) {
            throw new Refusal(ErrorCode.FORBIDDEN);
        }
        String id = command.fields().optionalText("table");
        Place place = command.by().place();
        String watched = id == null ? null : command.room().table(id).id();
        return command.room().with(command.by().with(new Place(place.table(), watched, place.sittingOut())));
    }

    static Room react(CommandContext command) {
        String emoji = command.fields().text("emoji");
        if (!EMOJI.contains(emoji)) {
            throw Fields.notOneOf("emoji", EMOJI);
        }
        String id = command.by().table();
        if (id == null || !command.room().header().on(Switch.REACTIONS)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.no-reactions");
        }
        Table table = command.room().table(id);
        Reaction last = table.reaction();
        int seat = Objects.requireNonNull(table.seatOf(command.by().id()));
        return command.room().with(table.with(new Reaction(last == null ? 1 : last.number() + 1, seat, emoji)));
    }
}
