package dev.recess.load;

import dev.recess.support.Guest;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** One player's socket. All share one Netty thread, which is light enough for ten thousand beside the server. */
final class LoadClient extends SimpleChannelInboundHandler<TextWebSocketFrame> {

    private static final EventLoopGroup THREAD = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private static final int LARGEST_MESSAGE = 1 << 20;

    private final String token;
    private final Measurements measurements;
    private final CompletableFuture<Boolean> subscribed = new CompletableFuture<>();
    private final Channel channel;
    private volatile boolean closing;

    // These two are used on the thread alone.
    private Consumer<String> listener;
    private final List<String> unheard = new ArrayList<>();

    LoadClient(Guest guest, Measurements measurements) {
        this.token = guest.token();
        this.measurements = measurements;
        URI address = URI.create(guest.api().url().replaceFirst("http", "ws") + "/ws");
        WebSocketClientProtocolConfig protocol = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(address)
                .generateOriginHeader(false)
                .handshakeTimeoutMillis(60_000)
                .withUTF8Validator(false)
                .build();
        channel = new Bootstrap()
                .group(THREAD)
                .channel(NioSocketChannel.class)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel fresh) {
                        fresh.pipeline()
                                .addLast(
                                        new HttpClientCodec(),
                                        new HttpObjectAggregator(LARGEST_MESSAGE),
                                        new WebSocketClientProtocolHandler(protocol),
                                        new WebSocketFrameAggregator(LARGEST_MESSAGE),
                                        LoadClient.this);
                    }
                })
                .connect(address.getHost(), address.getPort() < 0 ? 80 : address.getPort())
                .channel();
    }

    /** Waits for the first view. */
    LoadClient subscribed() {
        subscribed.orTimeout(60, TimeUnit.SECONDS).join();
        return this;
    }

    /** The listener first gets the table views that have come already. */
    void listen(Consumer<String> next) {
        THREAD.execute(() -> {
            listener = next;
            unheard.forEach(next);
            unheard.clear();
        });
    }

    void send(String destination, JsonNode body) {
        channel.writeAndFlush(new TextWebSocketFrame("SEND\ndestination:" + destination + "\n\n" + body + "\0"));
    }

    void close() {
        closing = true;
        channel.close();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext socket, Object event) {
        if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
            socket.writeAndFlush(
                    new TextWebSocketFrame("CONNECT\naccept-version:1.2\nheart-beat:0,5000\nAuthorization:Bearer "
                            + token + "\n\n\0SUBSCRIBE\nid:0\ndestination:/user/queue/views\npartial:true\n\n\0"));
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext socket) {
        if (!closing) {
            measurements.trouble("dropped");
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext socket, Throwable failure) {
        measurements.trouble(failure.getClass().getSimpleName());
        socket.close();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext socket, TextWebSocketFrame received) {
        String frame = received.text();
        if (frame.startsWith("MESSAGE")) {
            subscribed.complete(true);
            String message = frame.substring(frame.indexOf("\n\n") + 2, frame.length() - 1);
            if (listener != null) {
                listener.accept(message);
            } else if (TableBrief.isTable(message)) {
                unheard.add(message);
            }
        }
    }
}
