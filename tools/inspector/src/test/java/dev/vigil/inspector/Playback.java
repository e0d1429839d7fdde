package dev.vigil.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import java.util.zip.InflaterInputStream;

/** Reads a recording back as the format's page describes it. */
final class Playback {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final Pattern RUNNING_TIME = Pattern.compile("\\x01([-+])(-?[\\d.]+)\\x02");

    final List<Part> parts = new ArrayList<>();

    /** One chunk. */
    record Part(JsonNode summary, JsonNode detail, JsonNode scenery) {
        String text(JsonNode index) {
            return detail.get("texts").get(index.asInt()).asText();
        }

        double time(JsonNode frame) {
            return summary.get("frames").get(frame.asInt()).asDouble();
        }

        String name(JsonNode actor) {
            return all(summary.get("actors"))
                    .filter(entry -> entry.get("actor").equals(actor))
                    .map(entry -> entry.get("name").asText())
                    .findFirst()
                    .orElse("nobody");
        }
    }

    Playback(Recording recording) {
        for (Chunk chunk : recording.chunks) {
            JsonNode scenery = chunk.scenery() == null ? MAPPER.nullNode() : json(chunk.scenery());
            parts.add(new Part(json(chunk.summary()), json(chunk.detail()), scenery));
        }
    }

    static JsonNode json(Block block) {
        try {
            return MAPPER.readTree(new InflaterInputStream(new ByteArrayInputStream(block.data)));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    static Stream<JsonNode> all(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    Part at(double time) {
        return parts.stream()
                .filter(part -> part.summary.get("start").asDouble() <= time + 1e-6)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    /** Each event as its trace record prints. */
    List<String> events() {
        List<String> events = new ArrayList<>();
        for (Part part : parts) {
            for (JsonNode event : part.detail.get("events")) {
                double time =
                        part.time(event.get(0)) + part.summary.get("shift").asDouble();
                events.add(seconds(time) + " " + part.name(event.get(1)) + " " + part.text(event.get(3)) + ": "
                        + part.text(event.get(4)));
            }
        }
        return events;
    }

    private static String seconds(double time) {
        return new BigDecimal(time).setScale(2, RoundingMode.HALF_UP) + " s";
    }

    /** The names of the actors that exist at a time. */
    List<String> actors(double time) {
        Part part = at(time);
        return all(part.summary.get("actors"))
                .filter(actor -> part.time(actor.get("from")) <= time)
                .filter(actor -> actor.get("until").isNull() || time < part.time(actor.get("until")))
                .map(actor -> actor.get("name").asText())
                .toList();
    }

    /** What is known of an agent at a time: under "node 3", "last 3", "key ammo" and "topic perception". */
    Map<String, String> mind(String name, double time) {
        Part part = at(time);
        Map<String, String> mind = new TreeMap<>();
        all(part.detail.get("agents"))
                .filter(agent -> part.name(agent.get("actor")).equals(name))
                .flatMap(agent -> all(agent.get("changes")))
                .filter(change -> part.time(change.get(0)) <= time + 1e-6)
                .forEach(change -> apply(part, change, time, mind));
        return mind;
    }

    private static void apply(Part part, JsonNode change, double time, Map<String, String> mind) {
        JsonNode value = change.get(3);
        switch (change.get(1).asText()) {
            case "a" -> mind.clear();
            case "n" -> {
                String said = notes(part, change.get(4), time) + " " + notes(part, change.get(5), time);
                mind.compute(
                        "node " + change.get(2), (key, old) -> node(value.isNull() ? null : value.asDouble(), said));
                JsonNode last = change.get(6);
                if (!last.isNull()) {
                    mind.put("last " + change.get(2), part.text(last.get(1)) + ": " + part.text(last.get(2)));
                }
            }
            case "k" ->
                mind.compute("key " + part.text(change.get(2)), (key, old) -> value.isNull() ? null : part.text(value));
            default ->
                mind.compute(
                        "topic " + part.text(change.get(2)),
                        (key, old) -> value.isEmpty()
                                ? null
                                : notes(part, value, time).toString());
        }
    }

    /** Null for a node with nothing to say. */
    static String node(Double since, String said) {
        return since == null ? (said.equals("[] []") ? null : "idle " + said) : seconds(since) + " " + said;
    }

    private static List<String> notes(Part part, JsonNode notes, double now) {
        return all(notes)
                .map(note -> RUNNING_TIME.matcher(part.text(note.get(0))).replaceAll(found -> {
                    double ahead = Double.parseDouble(found.group(2)) - now;
                    return seconds(Math.max(0, found.group(1).equals("-") ? ahead : -ahead));
                }))
                .toList();
    }

    /** x and y in units, and degrees, at the last sample up to a time; null if it has no pose then. */
    double[] pose(String name, double time) {
        Part part = at(time);
        JsonNode samples = part.detail.get("samples");
        int sample = (int) all(samples)
                        .filter(frame -> part.time(frame) <= time + 1e-6)
                        .count()
                - 1;
        for (JsonNode run : part.detail.get("poses")) {
            int count = sample - run.get(1).asInt() + 1;
            if (part.name(run.get(0)).equals(name)
                    && count > 0
                    && count <= run.get(2).size()) {
                double[] pose = new double[3];
                for (int i = 0; i < pose.length; i++) {
                    pose[i] = all(run.get(2 + i))
                                    .limit(count)
                                    .mapToLong(JsonNode::asLong)
                                    .sum()
                            / (i < 2 ? 100.0 : 1);
                }
                return pose;
            }
        }
        return null;
    }

    /** The points of a layer's shapes at a time, in the world, as x and y in turn. */
    List<Double> points(String layer, double time) {
        Part part = at(time);
        Map<JsonNode, JsonNode> byOwner = new LinkedHashMap<>();
        all(part.detail.get("drawings"))
                .filter(drawing -> part.text(drawing.get(1)).equals(layer) && part.time(drawing.get(0)) <= time + 1e-6)
                .forEach(drawing -> byOwner.put(drawing.get(2), drawing));
        List<Double> points = new ArrayList<>();
        for (JsonNode drawing : byOwner.values()) {
            int mode = drawing.get(3).asInt();
            for (JsonNode shape : drawing.get(4)) {
                double[] frame = mode == 0 ? new double[3] : pose(part.name(drawing.get(2)), time);
                double angle = mode == 2 ? Math.toRadians(frame[2]) : 0;
                for (int i = 2; i + 1 < shape.size(); i += 2) {
                    double x = shape.get(i).asDouble() / 100;
                    double y = shape.get(i + 1).asDouble() / 100;
                    double[] anchor = shape.get(i).isNull() ? pose(part.name(shape.get(i + 1)), time) : null;
                    points.add(anchor != null ? anchor[0] : frame[0] + x * Math.cos(angle) - y * Math.sin(angle));
                    points.add(anchor != null ? anchor[1] : frame[1] + x * Math.sin(angle) + y * Math.cos(angle));
                }
            }
        }
        return points;
    }

    /** How often a layer was stored. */
    long stores(String layer) {
        return parts.stream()
                .flatMap(part -> all(part.detail.get("drawings")).map(drawing -> part.text(drawing.get(1))))
                .filter(layer::equals)
                .count();
    }
}
