package dev.recess.browser;

import dev.recess.support.Server;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** A bad network between a browser and a test's server, on loopback. */
final class FaultyProxy implements AutoCloseable {

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final AtomicLong delivered = new AtomicLong();
    private final int serverPort;
    private volatile boolean refusingSockets;
    private volatile boolean down;

    FaultyProxy(Server server) throws IOException {
        this(server.port());
    }

    FaultyProxy(int serverPort) throws IOException {
        this.serverPort = serverPort;
        threads.submit(() -> {
            while (true) {
                Link link = new Link(listener.accept(), new Socket());
                links.add(link);
                threads.execute(link::upstream);
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    /** Every byte that has reached the browser, headers included. */
    long bytesDelivered() {
        return delivered.get();
    }

    void dropSockets() {
        links.stream().filter(link -> link.webSocket).forEach(Link::close);
    }

    /** The sockets that are open stay open, and carry nothing ever again. */
    void stallSockets() {
        loseAnswers();
        links.stream().filter(link -> link.webSocket).forEach(link -> link.deaf = true);
    }

    /** The sockets that are open still reach the server, but nothing comes back. */
    void loseAnswers() {
        links.stream().filter(link -> link.webSocket).forEach(link -> link.mute = true);
    }

    /** Like a school's filter, which lets plain requests through. */
    void refuseSockets(boolean refusing) {
        refusingSockets = refusing;
    }

    void goDown() {
        down = true;
        links.forEach(Link::close);
    }

    void comeBack() {
        down = false;
    }

    @Override
    public void close() throws IOException {
        goDown();
        listener.close();
        threads.shutdownNow();
    }

    private final class Link {

        private final Socket browser;
        private final Socket server;
        private volatile boolean webSocket;
        private volatile boolean deaf;
        private volatile boolean mute;

        Link(Socket browser, Socket server) {
            this.browser = browser;
            this.server = server;
        }

        void upstream() {
            byte[] bytes = new byte[16_384];
            try {
                InputStream in = browser.getInputStream();
                for (int count = in.read(bytes); count > 0; count = in.read(bytes)) {
                    webSocket |= new String(bytes, 0, count, StandardCharsets.ISO_8859_1).startsWith("GET /ws ");
                    if (!server.isConnected() && !dial()) {
                        break;
                    }
                    server.getOutputStream().write(bytes, 0, deaf ? 0 : count);
                }
            } catch (IOException closed) {
                // Either end may hang up at any time.
            }
            close();
        }

        private boolean dial() throws IOException {
            if (down || (webSocket && refusingSockets)) {
                return false;
            }
            browser.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            server.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), serverPort));
            threads.execute(this::downstream);
            return true;
        }

        private void downstream() {
            byte[] bytes = new byte[16_384];
            try {
                InputStream in = server.getInputStream();
                for (int count = in.read(bytes); count > 0; count = in.read(bytes)) {
                    if (!mute) {
                        delivered.addAndGet(count);
                        browser.getOutputStream().write(bytes, 0, count);
                    }
                }
            } catch (IOException closed) {
                // Either end may hang up at any time.
            }
            if (!mute) {
                close();
            }
        }

        void close() {
            links.remove(this);
            try {
                browser.close();
                server.close();
            } catch (IOException alreadyGone) {
                // There is nothing left to close.
            }
        }
    }
}
