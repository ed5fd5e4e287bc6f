package dev.recess;

import dev.recess.base.Secrets;
import dev.recess.base.Timers;
import dev.recess.classroom.Cards;
import dev.recess.classroom.Roster;
import dev.recess.classroom.command.ClassRoomType;
import dev.recess.classroom.live.CardService;
import dev.recess.classroom.live.FamilyService;
import dev.recess.classroom.live.MarksService;
import dev.recess.classroom.live.PrivateLinkService;
import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.live.RosterService;
import dev.recess.friends.FriendsRoomType;
import dev.recess.game.Games;
import dev.recess.games.rps.Rps;
import dev.recess.games.scramble.Scramble;
import dev.recess.games.spelling.Spelling;
import dev.recess.games.uno.Uno;
import dev.recess.room.ColdKind;
import dev.recess.room.Names;
import dev.recess.room.budget.MemoryBudget;
import dev.recess.room.budget.StorageBudget;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.RoomTypes;
import dev.recess.room.live.BotExecutor;
import dev.recess.room.live.RoomRuntime;
import dev.recess.room.live.Rooms;
import dev.recess.room.live.WordListService;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.slow.SlowWorkers;
import dev.recess.store.MemoryStore;
import dev.recess.store.PartCodec;
import dev.recess.store.sqlite.SqliteStore;
import dev.recess.transfer.ClassExport;
import dev.recess.transfer.ClassImport;
import dev.recess.web.limits.Limits;
import dev.recess.web.limits.RateLimiters;
import dev.recess.web.limits.StoredBytesLimiter;
import dev.recess.words.RudeWords;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Puts the plain-Java parts together. This is the only place that names the games and the kinds of room. */
@Configuration(proxyBeanMethods = false)
class Wiring {

    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int SPARE_CORES = Math.max(1, CORES - 1);

    @Bean
    Games games() {
        return new Games(List.of(new Uno(), new Rps(), new Scramble(), new Spelling()));
    }

    @Bean
    Timers timers() {
        return new SystemTimers();
    }

    /** Its queue is bounded by the rooms' and sockets' own queues, each of which has one task here at a time. */
    @Bean(destroyMethod = "shutdown")
    ExecutorService workers() {
        return pool("recess-worker-", Math.max(2, CORES));
    }

    /** Leaves a core for moves. Its queue holds about one decision for each table. */
    @Bean(destroyMethod = "shutdownNow")
    ExecutorService bots() {
        return pool("recess-bot-", SPARE_CORES);
    }

    @Bean
    RoomStore store(
            StoreProperties properties, Games games, ExecutorService workers, ObjectProvider<RedisWiring.Opener> redis)
            throws IOException, SQLException {
        return switch (properties.store()) {
            case MEMORY -> new MemoryStore(new PartCodec(games)::weigh);
            case SQLITE ->
                new SqliteStore(Path.of(properties.dataDir()), properties.syncToDisk(), new PartCodec(games), workers);
            case REDIS -> redis.getObject().open(new PartCodec(games), workers);
        };
    }

    @Bean
    RoomSettings roomSettings(
            Games games,
            Limits limits,
            RetentionProperties retention,
            @Value("${recess.bot-delay:900ms}") Duration botDelay) {
        return new RoomSettings(
                games,
                new RoomTypes(new FriendsRoomType(), new ClassRoomType()),
                new Names(limits.nameLength(), RudeWords::inName, RudeWords::inHostsName),
                new Secrets(new SecureRandom()),
                botDelay,
                retention.retention(),
                limits.rooms(),
                limits.membersPerRoom(),
                limits.socketsPerMember());
    }

    /** For dealing and the like. As with bots, a core is left for moves. */
    @Bean(destroyMethod = "shutdownNow")
    ExecutorService slowThreads() {
        return pool("recess-slow-", SPARE_CORES);
    }

    @Bean
    StorageBudget storageBudget(
            RoomStore store, StoreProperties where, StorageProperties storage, RateLimiters limiters) {
        return new StorageBudget(
                store,
                storage.sizes(where.store()),
                Set.of(ColdKind.WORD_LISTS.prefix(), Roster.RECORD.prefix(), Cards.KEYS.prefix()),
                new StoredBytesLimiter(storage.perAddressBytes(where.store()), limiters));
    }

    @Bean
    RoomRuntime roomRuntime(
            RoomStore store,
            Games games,
            Timers timers,
            MemoryProperties memory,
            StorageBudget storage,
            ExecutorService workers,
            ExecutorService bots,
            ExecutorService slowThreads) {
        ToIntFunction<Object> weigher = new PartCodec(games)::weigh;
        // One more than the threads, since a job spends some of its turn waiting for the store.
        SlowWorkers slow = new SlowWorkers(slowThreads, SPARE_CORES + 1, memory.recordCacheBytes(), weigher);
        return new RoomRuntime(
                store,
                timers,
                workers,
                new BotExecutor(bots),
                slow,
                new MemoryBudget(memory.openRoomBytes(), weigher),
                storage);
    }

    @Bean
    Rooms rooms(RoomSettings settings, RoomRuntime runtime) {
        Rooms rooms = new Rooms(settings, runtime);
        // Before the first request, which might find a room expired that the new settings keep. If the store is not
        // there yet, this is tried again before anything is deleted.
        rooms.applyRetention().exceptionally(unavailable -> null).join();
        return rooms;
    }

    @Bean
    WordListService wordListService() {
        return new WordListService();
    }

    @Bean
    RosterService rosterService(RoomSettings settings) {
        return new RosterService(settings);
    }

    @Bean
    FamilyService familyService(RoomSettings settings) {
        return new FamilyService(settings.retention());
    }

    @Bean
    ReportService reportService() {
        return new ReportService();
    }

    @Bean
    MarksService marksService() {
        return new MarksService();
    }

    @Bean
    ClassExport classExport(RoomSettings settings) {
        return new ClassExport(settings);
    }

    @Bean
    ClassImport classImport(RoomSettings settings, RoomRuntime runtime, Rooms rooms) {
        return new ClassImport(settings, runtime, rooms);
    }

    @Bean
    CardService cardService(RoomSettings settings) {
        return new CardService(settings.secrets());
    }

    @Bean
    PrivateLinkService privateLinkService(RoomSettings settings) {
        return new PrivateLinkService(settings.secrets());
    }

    /** Work that arrives while the server shuts down is dropped: it was never answered, so its client sends it again. */
    private static ExecutorService pool(String name, int threads) {
        return new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                new CustomizableThreadFactory(name),
                new ThreadPoolExecutor.DiscardPolicy());
    }
}
