package dev.recess.browser.engines;

import dev.recess.support.Jar;
import dev.recess.support.Json;
import dev.recess.support.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;

/** One browser, started through its own driver and spoken to in the W3C WebDriver protocol. */
final class WebDriver implements AutoCloseable {

    /** Only a failing test waits this long. */
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** The pages are on a loopback address, so with no DNS and no proxy nothing can reach another host. */
    private static final Map<String, Object> FIREFOX_OFFLINE = Map.ofEntries(
            Map.entry("network.dns.disabled", true),
            Map.entry("network.proxy.type", 0),
            Map.entry("network.trr.mode", 5),
            Map.entry("network.captive-portal-service.enabled", false),
            Map.entry("network.connectivity-service.enabled", false),
            Map.entry("app.normandy.enabled", false),
            Map.entry("app.update.disabledForTesting", true),
            Map.entry("browser.region.update.enabled", false),
            Map.entry("browser.safebrowsing.malware.enabled", false),
            Map.entry("browser.safebrowsing.phishing.enabled", false),
            Map.entry("datareporting.healthreport.uploadEnabled", false),
            Map.entry("datareporting.policy.dataSubmissionEnabled", false),
            Map.entry("datareporting.usage.uploadEnabled", false),
            Map.entry("dom.push.connection.enabled", false),
            Map.entry("extensions.systemAddon.update.enabled", false),
            Map.entry("extensions.update.enabled", false),
            Map.entry("media.gmp-manager.updateEnabled", false),
            Map.entry("toolkit.telemetry.unified", false));

    private final String name;
    private final String url;
    private final Process process;
    private String session = "";

    /** An error that the driver answered with, such as {@code stale element reference}. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(JsonNode answer) {
            super(answer.path("error").asString() + ": "
                    + answer.path("message").asString());
        }
    }

    private WebDriver(String name, Path home, JsonNode capabilities, String... command) throws IOException {
        int port = Jar.freePort();
        this.name = name;
        url = "http://127.0.0.1:" + port;
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of(command), Stream.of("--host=127.0.0.1", "--port=" + port))
                                .toList())
                .redirectErrorStream(true)
                .redirectOutput(Files.createDirectories(Path.of("target"))
                        .resolve(name + ".log")
                        .toFile());
        builder.environment().keySet().removeIf(variable -> variable.matches("(?i).*_proxy|XDG_.*|LC_.*|LANGUAGE"));
        builder.environment()
                .putAll(Map.of(
                        "HOME", home.toString(),
                        "TMPDIR", home.toString(),
                        "LANG", "C.UTF-8",
                        "MOZ_CRASHREPORTER_DISABLE", "1",
                        "WEBKIT_DISABLE_COMPOSITING_MODE", "1"));
        process = builder.start();
        try {
            Awaitility.await()
                    .atMost(PATIENCE)
                    .ignoreException(UncheckedIOException.class)
                    .until(() -> get("/status").path("ready").asBoolean());
            session = "/session/"
                    + post("/session", "capabilities", Json.of("alwaysMatch", capabilities))
                            .path("sessionId")
                            .asString();
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** WebKitGTK has no headless mode, so it gets a virtual screen. */
    static WebDriver webKit(Path home) throws IOException {
        Path driver = Programs.require("WebKitWebDriver");
        return new WebDriver(
                "webkit",
                home,
                Json.of(),
                Programs.require("xvfb-run").toString(),
                "--auto-servernum",
                "--server-args=-screen 0 1280x1024x24",
                Programs.require("dbus-run-session").toString(),
                "--",
                driver.toString());
    }

    static WebDriver firefox(Path home) throws IOException {
        Path firefox = Programs.find("firefox-esr").orElseGet(() -> Programs.require("firefox"));
        JsonNode options =
                Json.of("binary", firefox.toString(), "args", List.of("-headless"), "prefs", FIREFOX_OFFLINE);
        return new WebDriver(
                "firefox",
                home,
                Json.of("moz:firefoxOptions", options),
                Programs.require("geckodriver").toString());
    }

    String name() {
        return name;
    }

    JsonNode get(String path) {
        return send("GET", path, "");
    }

    /** @param fields names and values in turn */
    JsonNode post(String path, Object... fields) {
        return send("POST", path, Json.of(fields).toString());
    }

    JsonNode delete(String path) {
        return send("DELETE", path, "");
    }

    @Override
    public void close() {
        List<ProcessHandle> started = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        try {
            if (!session.isEmpty()) {
                delete("");
            }
        } finally {
            started.forEach(ProcessHandle::destroy);
            process.onExit().join();
        }
    }

    private JsonNode send(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + session + path))
                .timeout(PATIENCE.multipliedBy(2))
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        try {
            HttpResponse<String> response = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
            JsonNode value = Json.MAPPER.readTree(response.body()).path("value");
            if (response.statusCode() != 200) {
                throw new Failure(value);
            }
            return value;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(stopped);
        }
    }
}
