package dev.vigil.examples.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads an events file of the guard example as an outside script would, and checks it against the map. */
final class Events {
    private static final double TOP_SPEED = 6;

    final List<JsonNode> lines = new ArrayList<>();
    private final Map<Long, JsonNode> sights = new LinkedHashMap<>();
    private final GridNavigator grid;
    private final double dt;
    private final long intruder;

    Events(Path file, GridMap map) throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (String line : Files.readAllLines(file)) {
            lines.add(json.readTree(line));
        }
        grid = new GridNavigator(map, Space.XY);
        dt = 1.0 / lines.get(0).get("hz").asInt();
        List<JsonNode> actors = ofType("actor");
        actors.stream().filter(actor -> actor.has("sight")).forEach(actor -> sights.put(id(actor), actor.get("sight")));
        intruder = id(actors.get(actors.size() - 1));
    }

    List<JsonNode> ofType(String type) {
        return lines.stream().filter(line -> is(line, "type", type)).toList();
    }

    /** What a guard's states and sight did, such as {@code patrol heard investigate gained chase}. */
    String storyOf(long guard) {
        List<String> words = new ArrayList<>();
        for (JsonNode line : lines) {
            if (is(line, "type", "state") && id(line) == guard) {
                words.add(line.get("path").get(0).asText());
            } else if (is(line, "sense", "sight") && id(line) == guard) {
                words.add(line.get("phase").asText());
            } else if (is(line, "sense", "hearing") && is(line, "phase", "gained") && id(line) == guard) {
                words.add("heard");
            }
        }
        return String.join(" ", words);
    }

    void checkAll() {
        assertThat(sights.keySet().stream().map(this::storyOf))
                .anyMatch(story -> story.matches(
                        "patrol heard investigate gained chase (lost gained )*lost expired investigate patrol.*"));
        checkUpdates();
        sights.keySet().forEach(this::checkTimers);
    }

    /** Works out from the poses who sees the intruder in each update, and compares that with the sense lines. */
    private void checkUpdates() {
        Map<Double, List<JsonNode>> updates = new LinkedHashMap<>();
        lines.stream()
                .filter(line -> is(line, "type", "pose") || is(line, "sense", "sight"))
                .forEach(line -> updates.computeIfAbsent(time(line), unused -> new ArrayList<>())
                        .add(line));
        Map<Long, JsonNode> poses = new HashMap<>();
        Map<Long, Boolean> seeing = new HashMap<>();
        updates.forEach((time, update) -> {
            Map<Long, Boolean> before = new HashMap<>(seeing);
            assertThat(update.stream().filter(line -> line.has("x")).count()).isEqualTo(sights.size() + 1);
            for (JsonNode line : update) {
                if (line.has("x")) {
                    checkStep(poses.put(id(line), line), line);
                } else if (!is(line, "phase", "expired")) {
                    seeing.put(id(line), is(line, "phase", "gained"));
                }
            }
            for (long guard : sights.keySet()) {
                boolean sees = sees(poses.get(guard), poses.get(intruder), before.getOrDefault(guard, false));
                if (sees != seeing.getOrDefault(guard, false)) {
                    throw new AssertionError("at " + time + " the sight of " + guard + " should be " + sees);
                }
            }
        });
    }

    private void checkStep(JsonNode before, JsonNode now) {
        if (!grid.isWalkable(position(now))) {
            throw new AssertionError("in a wall: " + now);
        }
        // A stride that is cut short at a goal is made up for in the next update.
        if (before != null && position(before).distanceTo(position(now)) > 2 * TOP_SPEED * dt) {
            throw new AssertionError("a leap from " + before + " to " + now);
        }
    }

    private boolean sees(JsonNode guard, JsonNode target, boolean sawBefore) {
        JsonNode sight = sights.get(id(guard));
        Vec toward = position(target).addScaled(position(guard), -1);
        Vec facing = new Vec(guard.get("fx").asDouble(), guard.get("fy").asDouble());
        double cosine = Math.cos(Math.toRadians(sight.get("fovDegrees").asDouble() / 2));
        return toward.length() <= sight.get(sawBefore ? "loseRange" : "range").asDouble() + 1e-9
                && toward.dot(facing) >= cosine * toward.length() - 1e-9
                && grid.hasLineOfSight(position(guard), position(target));
    }

    /** Sight expires exactly its forget time after each last loss, and the chase ends in that update. */
    private void checkTimers(long guard) {
        double forgetAfter = sights.get(guard).get("forgetAfter").asDouble();
        double due = Double.POSITIVE_INFINITY;
        double expired = Double.NaN;
        String state = "";
        for (JsonNode line : lines) {
            if (time(line) > due + 1e-9 || (time(line) > expired && state.equals("chase"))) {
                throw new AssertionError("guard " + guard + " has not given up by " + line);
            }
            if (is(line, "sense", "sight") && id(line) == guard) {
                expired = Double.NaN;
                if (is(line, "phase", "expired")) {
                    assertThat(time(line)).isCloseTo(due, within(1e-9));
                    expired = time(line);
                }
                due = is(line, "phase", "lost") ? time(line) + forgetAfter : Double.POSITIVE_INFINITY;
            } else if (is(line, "type", "state") && id(line) == guard) {
                if (state.equals("chase")) {
                    assertThat(time(line)).as("%s", line).isEqualTo(expired);
                }
                state = line.get("path").get(0).asText();
            }
        }
    }

    private static boolean is(JsonNode line, String field, String value) {
        return value.equals(line.path(field).textValue());
    }

    private static long id(JsonNode line) {
        return line.get("id").asLong();
    }

    static double time(JsonNode line) {
        return line.get("t").asDouble();
    }

    private static Vec position(JsonNode pose) {
        return new Vec(pose.get("x").asDouble(), pose.get("y").asDouble());
    }
}
