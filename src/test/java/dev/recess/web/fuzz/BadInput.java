package dev.recess.web.fuzz;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Seeded bad input. Most of it starts as something that the OpenAPI description allows, so that it gets a long way in. */
final class BadInput {

    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "\0",
            "a\nb",
            "\ud800",
            "\u202e\u200b",
            "e" + "\u0301".repeat(300),
            "👩‍👩‍👧",
            "İß",
            "<script>",
            "{0}'",
            "%s%n",
            "../..",
            "=1+1",
            "-1",
            "m0",
            "m999",
            "t999",
            "null",
            "x".repeat(65),
            "ab ".repeat(2_000),
            "PK\3\4",
            "a,b\n\"c",
            "a\tb;c\r");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "1",
            "7",
            "2147483647",
            "-2147483648",
            "2147483648",
            "1.5",
            "1e308",
            "9".repeat(40),
            "[]",
            "[null]",
            "[[]]",
            "[1, \"a\"]",
            "[\"m1\", \"m1\"]",
            "[\"m2\", \"m3\"]",
            "[{}]",
            "{}",
            "{\"\": {}}",
            "[".repeat(40) + "]".repeat(40));

    private final Random random;
    private final JsonNode description;

    BadInput(long seed, JsonNode description) {
        this.random = new Random(seed);
        this.description = description;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    String text() {
        return pick(TEXTS);
    }

    /** A body for a route, with something wrong in its fields or in its bytes. */
    byte[] body(String method, String path, FuzzRoom scene) {
        JsonNode schema =
                description.path("paths").path(path).path(method).at("/requestBody/content/application~1json/schema");
        JsonNode body = path.endsWith("/moves") && !oneIn(5) ? scene.legalMove().deepCopy() : plausible(schema, scene);
        if (!(body instanceof ObjectNode fields)) {
            return garbled(text().getBytes(StandardCharsets.UTF_8));
        }
        fields.put("id", Guest.newId());
        if (path.endsWith("/commands") && oneIn(3)) {
            fields.put("type", "start").set("game", scene.table().get("game"));
            fields.set("options", spoiled(scene.table().get("options").deepCopy()));
        } else {
            spoiled(fields);
        }
        byte[] json =
                Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsBytes(fields);
        return oneIn(5) ? garbled(json) : json;
    }

    byte[] garbled(byte[] good) {
        String text = new String(good, StandardCharsets.ISO_8859_1);
        int at = random.nextInt(good.length + 1);
        return switch (random.nextInt(7)) {
            case 0 -> Arrays.copyOf(good, at);
            case 1 -> text.getBytes(pick(List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE)));
            case 2 -> (text + text).getBytes(StandardCharsets.ISO_8859_1);
            case 3 -> (text + " ".repeat(66_000)).getBytes(StandardCharsets.ISO_8859_1);
            case 4 -> ("\0\0\0" + text).getBytes(StandardCharsets.ISO_8859_1);
            default -> (text.substring(0, at) + noise(3) + text.substring(at)).getBytes(StandardCharsets.ISO_8859_1);
        };
    }

    /** Up to this many characters, each of one byte. */
    String noise(int most) {
        return random.ints(1 + random.nextInt(most), 0, 256)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private JsonNode plausible(JsonNode schema, FuzzRoom scene) {
        if (schema.has("$ref")) {
            return plausible(description.at(schema.get("$ref").asString().substring(1)), scene);
        }
        if (schema.has("enum")) {
            return pick(schema.get("enum").valueStream().toList());
        }
        String type = (schema.path("type").isArray() ? schema.at("/type/0") : schema.path("type")).asString("");
        return switch (type) {
            case "object" -> {
                ObjectNode object = Json.of();
                schema.path("properties").forEachEntry((name, field) -> {
                    if (schema.path("required").toString().contains('"' + name + '"') || oneIn(2)) {
                        object.set(name, plausible(field, scene));
                    }
                });
                yield object;
            }
            case "array" ->
                Json.MAPPER
                        .createArrayNode()
                        .add(plausible(schema.path("items"), scene))
                        .add(plausible(schema.path("items"), scene));
            case "integer" -> Json.MAPPER.valueToTree(random.nextInt(6));
            case "boolean" -> Json.MAPPER.valueToTree(random.nextBoolean());
            default -> Json.MAPPER.valueToTree(pick(scene.names()));
        };
    }

    /** Replaces, removes or spoils one part, at any depth. */
    private JsonNode spoiled(JsonNode node) {
        if (node instanceof ObjectNode object && !object.isEmpty()) {
            String name = pick(new ArrayList<>(object.propertyNames()));
            return oneIn(6) ? object.without(name) : object.set(name, oneIn(3) ? junk() : spoiled(object.get(name)));
        }
        if (node instanceof ArrayNode array && !array.isEmpty()) {
            return array.set(0, spoiled(array.get(0)));
        }
        return node.isString() && oneIn(2) ? Json.MAPPER.valueToTree(text()) : junk();
    }

    private JsonNode junk() {
        return oneIn(4) ? Json.MAPPER.valueToTree(text()) : Json.MAPPER.readTree(pick(VALUES));
    }
}
