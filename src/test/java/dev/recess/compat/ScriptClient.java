package dev.recess.compat;

import dev.recess.compat.Script.Answer;
import dev.recess.compat.Script.Step;
import dev.recess.room.command.RoomSettings;
import dev.recess.support.Api;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Tcp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.test.util.ReflectionTestUtils;

/** Sends one script's requests to a server, over real sockets, and gives the answers in the script's own terms. */
final class ScriptClient implements AutoCloseable {
    private static final Set<String> IGNORED_HEADERS = Set.of(
            "connection",
            "content-length",
            "date",
            "expires",
            "pragma",
            "transfer-encoding",
            "vary",
            "x-xss-protection");
    private static final String OF_A_PAGE = "<html[^>]*>|<title>.*</title>|<meta name=\"recess-base\"[^>]*>";

    private final Script script;
    private final Server server;
    private final Placeholders placeholders = new Placeholders();
    private final Map<String, FrameSocket> sockets = new LinkedHashMap<>();
    private final Map<String, Integer> timesSent = new HashMap<>();

    /** How to get what one socket has received during a step. */
    interface Receiver {
        List<Message> take(String name, FrameSocket socket) throws InterruptedException;
    }

    ScriptClient(Script script, Server server) {
        this.script = script;
        this.server = server;
        placeholders.put("origin", server.url());
    }

    /** Its clock stands still, so no bot moves, no timer runs out and no allowance comes back. */
    static Server startServer(String... settings) {
        return Server.with(new ManualTimers(), settings);
    }

    List<Answer> send(Step step, Receiver receiver) throws InterruptedException {
        seedDice(step);
        List<Answer> answers = new ArrayList<>();
        if (step.overSocket()) {
            sendFrame(step.sender(), step.request());
        } else {
            answers.add(new Answer("", masked(sendRequest(step))));
        }
        // The sender goes first: once it has its answers, the other sockets have been sent theirs.
        for (String name : Stream.concat(Stream.of(step.sender()), sockets.keySet().stream())
                .filter(sockets::containsKey)
                .distinct()
                .toList()) {
            for (Message frame : receiver.take(name, sockets.get(name))) {
                answers.add(new Answer(name, masked(frame)));
                if (frame.head().equals("closed")) {
                    sockets.remove(name).abort();
                }
            }
        }
        return answers;
    }

    @Override
    public void close() {
        sockets.values().forEach(FrameSocket::abort);
    }

    /** Each request has a seed of its own, so what it deals does not depend on how much earlier ones drew. */
    private void seedDice(Step step) {
        String seed = script + step.text() + timesSent.merge(step.text(), 1, Integer::sum);
        ReflectionTestUtils.setField(server.bean(RoomSettings.class).secrets(), "random", new Random(seed.hashCode()));
    }

    private Message sendRequest(Step step) {
        Message request = step.request();
        byte[] body = placeholders.bytes(request.body());
        Map<String, String> headers = new TreeMap<>(Map.of("Host", "recess.test", "Connection", "close"));
        if (request.head().matches("(POST|PUT|PATCH) .*") || body.length > 0) {
            headers.putAll(Map.of("Content-Type", "application/json", "Content-Length", String.valueOf(body.length)));
        }
        if (!step.sender().isEmpty()) {
            headers.put("Authorization", "Bearer {" + step.sender() + "}");
        }
        headers.putAll(request.headers());
        headers.values().removeIf(String::isEmpty);
        List<String> head = Stream.concat(
                        Stream.of(request.head() + " HTTP/1.1"),
                        headers.entrySet().stream().map(header -> header.getKey() + ": " + header.getValue()))
                .map(placeholders::fillIn)
                .toList();
        try (Tcp connection = new Tcp(server.port())) {
            return response(step, connection.request(head, body).reply());
        }
    }

    private Message response(Step step, Api.Reply reply) {
        placeholders.keepAssetFolder(reply.text());
        step.directives("keep").stream()
                .flatMap(line -> Arrays.stream(line.split(" ")))
                .forEach(assignment -> placeholders.keep(assignment, reply.text()));
        Map<String, String> headers = new TreeMap<>();
        reply.headers()
                .map()
                .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), String.join(", ", values)));
        headers.keySet().removeAll(IGNORED_HEADERS);
        // Spring lists methods in the order in which reflection finds them.
        headers.computeIfPresent(
                "allow",
                (name, methods) -> Arrays.stream(methods.split(", ?")).sorted().collect(Collectors.joining(", ")));
        boolean page = headers.getOrDefault("content-type", "").startsWith("text/html");
        String body = Stream.concat(step.directives("only").stream(), Stream.ofNullable(page ? OF_A_PAGE : null))
                .findFirst()
                .map(pattern -> Pattern.compile(pattern)
                        .matcher(reply.text())
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .collect(Collectors.joining(" ")))
                .orElse(reply.text());
        return new Message(String.valueOf(reply.status()), headers, body);
    }

    private void sendFrame(String name, Message frame) {
        Map<String, String> headers = new TreeMap<>(frame.headers());
        headers.replaceAll((header, value) -> placeholders.fillIn(value));
        FrameSocket socket = sockets.computeIfAbsent(
                name, unopened -> FrameSocket.open(server.port(), frame.head().equals("open") ? headers : Map.of()));
        switch (frame.head()) {
            case "open" -> {}
            case "await-shutdown" -> server.close();
            case "binary" -> socket.send(placeholders.bytes(frame.body()));
            case "text" ->
                Arrays.stream(frame.body().split("\\{SPLIT}")).forEach(part -> socket.send(placeholders.fillIn(part)));
            default ->
                socket.send(headers.entrySet().stream()
                                .map(header -> header.getKey() + ":" + header.getValue() + "\n")
                                .collect(Collectors.joining("", frame.head() + "\n", "\n"))
                        + placeholders.fillIn(frame.body()) + "\0");
        }
    }

    private Message masked(Message answer) {
        Map<String, String> headers = new TreeMap<>(answer.headers());
        headers.replaceAll((name, value) -> placeholders.mask(value));
        return new Message(answer.head(), headers, placeholders.mask(answer.body()));
    }
}
