package dev.recess.web.socket;

import static dev.recess.web.Servers.TIME;
import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import dev.recess.support.Tcp;
import dev.recess.web.Servers;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What keeps a socket open, and what ends it. */
class SocketLimitsTest {

    private final Server server = Servers.tightAndEmpty();
    private final Api api = server.api();
    private final Guest mia = api.createRoom("Mia");

    @Test
    void aClientThatOnlyAnswersPingsStaysConnectedAndPresent() {
        try (Stomp socket = mia.connect()) {
            socket.drain();
            for (int ping = 1; ping <= 10; ping++) {
                int expected = ping;
                TIME.advanceSeconds(8);
                soon().until(() -> socket.pings() >= expected);
                // The next ping is due eight seconds after the server reads the pong.
                socket.roundTrip();
            }
            assertThat(socket.drain()).as("no news of being away").isEmpty();
            assertThat(socket.heartbeats())
                    .as("heartbeats that nobody asked for")
                    .isZero();
        }
    }

    @Test
    void heartbeatsComeAsOftenAsPromisedToAClientThatAsks() {
        try (Stomp socket =
                Stomp.open(api).raw("CONNECT\nheart-beat:0,5000\nAuthorization:Bearer " + mia.token() + "\n\n\0")) {
            assertThat(socket.next().headers()).containsEntry("heart-beat", "5000,0");
            for (int beat = 1; beat <= 4; beat++) {
                TIME.advanceSeconds(5);
                socket.raw("\n").drain();
                assertThat(socket.heartbeats()).isGreaterThanOrEqualTo(beat);
            }
        }
    }

    @Test
    void aSocketThatIsSilentForTwentyFiveSecondsIsDroppedAndItsMemberIsAway() {
        Guest leo = mia.invite("Leo");
        try (Tcp asleep = Tcp.deaf(server.port(), leo.token())) {
            asleep.text(
                    "SEND\ndestination:/app/commands\n\n{\"id\": \"1\", \"type\": \"rename\", \"name\": \"Leon\"}\0");
            soon().until(() -> mia.roomView().at("/members/1/name").asString().equals("Leon"));
            TIME.advanceSeconds(25);
            assertThat(Servers.sockets(server)).isOne();
            TIME.advanceSeconds(1);
            soon().until(() -> Servers.sockets(server) == 0);
            TIME.advanceSeconds(6);
            soon().until(() -> mia.roomView().at("/members/1/away").asBoolean());
        }
    }

    @Test
    void aSocketThatNeverConnectsIsClosedThoughItSendsHeartbeats() {
        try (Stomp stranger = stranger();
                Stomp member = mia.connect()) {
            TIME.advanceSeconds(2);
            stranger.raw("\n").roundTrip();
            TIME.advanceSeconds(1);
            assertThat(stranger.error()).isEqualTo("rate-limited");
            member.command("lock");
        }
    }

    @Test
    void amongTooManyUnconnectedSocketsTheOldestGivesWaySoAMemberGetsIn() {
        try (Stomp seated = mia.connect()) {
            List<Stomp> strangers = new ArrayList<>();
            for (int count = 0; count < 3; count++) {
                strangers.add(stranger());
            }
            try (Stomp late = mia.connect()) {
                assertThat(strangers.get(0).error()).isEqualTo("rate-limited");
                late.command("lock");
                seated.command("unlock");
                assertThat(strangers.subList(1, 3)).allMatch(Stomp::isOpen);
            }
            strangers.forEach(Stomp::close);
        }
    }

    @Test
    void oneSocketTooManyEndsTheMembersOldest() {
        try (Stomp first = mia.connect();
                Stomp second = mia.connect();
                Stomp third = mia.connect()) {
            assertThat(first.error()).isEqualTo("rate-limited");
            second.command("lock");
            third.command("unlock");
        }
    }

    @Test
    void subscribingOverAndOverEndsTheSession() {
        try (Stomp socket = mia.connect()) {
            socket.raw("SUBSCRIBE\nid:0\ndestination:/user/queue/views\n\n\0".repeat(5));
            assertThat(socket.error()).isEqualTo("rate-limited");
        }
    }

    @Test
    void aFrameOverTheLimitEndsTheSessionEvenIfItComesInPieces() {
        try (Stomp socket = mia.connect()) {
            socket.raw("SEND\ndestination:/app/commands\n\n" + " ".repeat(5_000))
                    .raw(" ".repeat(5_000));
            assertThat(socket.error()).isEqualTo("too-large");
        }
    }

    /** The clock stands still, so only the unsent answers can be what ends it. */
    @Test
    void aClientThatStopsReadingIsDroppedWhileItsRoomPlaysOn() {
        Guest leo = mia.invite("Leo");
        try (Stomp reader = mia.connect();
                Tcp deaf = Tcp.deaf(server.port(), leo.token())) {
            reader.command("start", "game", "uno");
            soon().until(() -> Servers.sockets(server) == 2);
            soon().until(() -> {
                askOften(deaf);
                reader.drain();
                return Servers.sockets(server) == 1;
            });
            assertThat(reader.command("lock").get("locked").asBoolean()).isTrue();
            assertThat(Servers.sockets(server)).isOne();
        }
    }

    private static void askOften(Tcp deaf) {
        try {
            for (int again = 0; again < 100; again++) {
                deaf.text("SEND\ndestination:/app/commands\n\n{}\0");
            }
        } catch (UncheckedIOException dropped) {
            deaf.close();
        }
    }

    /** The server may answer a handshake before it has counted the socket, but reads nothing from it until then. */
    private Stomp stranger() {
        return Stomp.open(api).roundTrip();
    }
}
