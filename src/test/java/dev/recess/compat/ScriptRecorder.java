package dev.recess.compat;

import dev.recess.compat.Script.Answer;
import dev.recess.compat.Script.Step;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Writes this build's answers into the named scripts. Run it only in a checkout of a release. */
public final class ScriptRecorder {
    private static final Duration QUIET = Duration.ofMillis(200);

    private ScriptRecorder() {}

    public static void main(String[] names) throws IOException, InterruptedException {
        for (Script script : Script.all()) {
            if (List.of(names).contains(script.toString())) {
                record(script);
            }
        }
    }

    private static void record(Script script) throws IOException, InterruptedException {
        List<Step> steps = script.steps();
        List<String> lines =
                new ArrayList<>(script.lines().subList(0, steps.get(0).number() - 1));
        try (Server server = ScriptClient.startServer(script.settings());
                ScriptClient client = new ScriptClient(script, server)) {
            for (Step step : steps) {
                List<String> kept = step.following().stream()
                        .filter(Script.ANSWER.asMatchPredicate().negate())
                        .toList();
                lines.add(script.lines().get(step.number() - 1));
                kept.stream().takeWhile(ScriptRecorder::isDirective).forEach(lines::add);
                client.send(step, (name, socket) -> socket.takeUntilQuiet(QUIET)).stream()
                        .map(Answer::line)
                        .forEach(lines::add);
                kept.stream().dropWhile(ScriptRecorder::isDirective).forEach(lines::add);
            }
        }
        Files.write(script.file(), lines);
    }

    private static boolean isDirective(String line) {
        return !line.isEmpty() && !line.startsWith("#");
    }
}
