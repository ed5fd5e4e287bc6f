package dev.recess.web.jetty;

import dev.recess.web.memory.Budgets;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.WebSocketConnection;

/**
 * Handles a WebSocket's frames on the selector thread that read them. Jetty assumes that a handler may block, and wakes a
 * second thread for each frame. Nothing on the way from a frame to its room ever waits.
 */
final class NonBlockingConnector extends ServerConnector {

    /** The accept backlog. Beyond the default of 50, the kernel drops a connection attempt, which is retried only after seconds. */
    private static final int WAITING_CONNECTIONS = 4_096;

    /** The kernel would take megabytes for each client that does not read, in the container's memory but in no budget. */
    private static final int SEND_BUFFER = 65_536;

    private final Budgets budgets;

    /** In place of the one that Spring Boot has set up. */
    NonBlockingConnector(ServerConnector usual, Budgets budgets) {
        super(
                usual.getServer(),
                usual.getAcceptors(),
                usual.getSelectorManager().getSelectorCount(),
                usual.getConnectionFactories().toArray(ConnectionFactory[]::new));
        this.budgets = budgets;
        setHost(usual.getHost());
        setPort(usual.getPort());
        setIdleTimeout(usual.getIdleTimeout());
        setAcceptQueueSize(WAITING_CONNECTIONS);
        setAcceptedSendBufferSize(SEND_BUFFER);
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        SocketChannelEndPoint end = new NonBlockingEndPoint(channel, selector, key, getScheduler(), budgets);
        end.setIdleTimeout(getIdleTimeout());
        return end;
    }

    private static final class NonBlockingEndPoint extends SocketChannelEndPoint implements ConnectionMemory.Owner {

        private final ConnectionMemory memory;

        NonBlockingEndPoint(
                SocketChannel channel,
                ManagedSelector selector,
                SelectionKey key,
                Scheduler scheduler,
                Budgets budgets) {
            super(channel, selector, key, scheduler);
            memory = new ConnectionMemory(budgets, this);
        }

        @Override
        public ConnectionMemory memory() {
            return memory;
        }

        @Override
        public void onOpen() {
            super.onOpen();
            memory.onIdle();
        }

        @Override
        public void onClose(Throwable cause) {
            memory.close();
            super.onClose(cause);
        }

        @Override
        public void fillInterested(Callback read) {

            memory.onWaitingForInput(getConnection());
            super.fillInterested(
                    getConnection() instanceof WebSocketConnection
                            ? Callback.from(InvocationType.NON_BLOCKING, read::succeeded, read::failed)
                            : read);
        }
    }
}
