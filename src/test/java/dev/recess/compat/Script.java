package dev.recess.compat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file of requests, each with the answers that the release gave. The README beside the files has the syntax. */
record Script(Path file, List<String> lines) {
    static final Path FOLDER = Path.of("src/test/resources/released");
    static final Pattern ANSWER = Pattern.compile("(\\w*)< (.*)");

    private static final Pattern REQUEST = Pattern.compile("(\\w*)(>>?) (.*)");

    /** @param socket the name of the socket that got it, or empty for the HTTP response */
    record Answer(String socket, Message message) {
        String line() {
            return socket + "< " + message.line();
        }
    }

    /**
     * @param number of the request's line, from 1
     * @param sender the name of a token or of a socket
     * @param following the lines up to the next request
     */
    record Step(int number, String sender, boolean overSocket, String text, List<String> following) {
        Message request() {
            return Message.parse(text.replaceFirst("^(\\w+) ~", "$1 /api/rooms/{room}"), overSocket ? 1 : 2);
        }

        List<Answer> answers() {
            return following.stream()
                    .map(ANSWER::matcher)
                    .filter(Matcher::matches)
                    .map(line -> new Answer(line.group(1), Message.parse(line.group(2), 1)))
                    .toList();
        }

        List<String> directives(String name) {
            return valuesOf(name, following);
        }
    }

    static List<Script> all() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".script"))
                    .sorted()
                    .map(Script::read)
                    .toList();
        }
    }

    /** A script with settings needs a server of its own. */
    String[] settings() {
        return valuesOf("setting", lines).toArray(String[]::new);
    }

    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        int end = lines.size();
        for (int index = end - 1; index >= 0; index--) {
            Matcher line = REQUEST.matcher(lines.get(index));
            if (line.matches()) {
                boolean overSocket = line.group(2).equals(">>");
                steps.add(
                        0,
                        new Step(index + 1, line.group(1), overSocket, line.group(3), lines.subList(index + 1, end)));
                end = index;
            }
        }
        return steps;
    }

    @Override
    public String toString() {
        return file.getFileName().toString();
    }

    private static Script read(Path file) {
        try {
            return new Script(file, Files.readAllLines(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static List<String> valuesOf(String directive, List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(directive + " "))
                .map(line -> line.substring(directive.length() + 1))
                .toList();
    }
}
