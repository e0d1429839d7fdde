package dev.vigil.examples;

import static dev.vigil.agent.Behaviors.named;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads the events file of a fight as an outside script would, and checks what holds in every fight. */
public final class FightLog {
    private static final double ROUNDING = 1e-9;

    /** All but the poses. */
    public final List<JsonNode> lines = new ArrayList<>();

    public final long player;
    private final Map<Long, String> names = new LinkedHashMap<>();
    private final Map<Long, TreeMap<Double, Pose>> poses = new HashMap<>();

    public FightLog(Path file) throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (String text : Files.readAllLines(file)) {
            JsonNode line = json.readTree(text);
            if (is(line, "type", "pose")) {
                Pose pose = new Pose()
                        .at(line.get("x").asDouble(), line.get("y").asDouble())
                        .facing(line.get("fx").asDouble(), line.get("fy").asDouble());
                poses.computeIfAbsent(id(line), unused -> new TreeMap<>()).put(time(line), pose);
            } else {
                lines.add(line);
            }
        }
        where("actor").forEach(actor -> names.put(id(actor), actor.get("name").asText()));
        player = named("player").get(0);
    }

    public static boolean is(JsonNode line, String field, Object value) {
        return line.path(field).asText().equals(String.valueOf(value));
    }

    public static long id(JsonNode line) {
        return line.get("id").asLong();
    }

    public static double time(JsonNode line) {
        return line.get("t").asDouble();
    }

    /** The lines of a type that have these fields and values, given in pairs. */
    public List<JsonNode> where(String type, Object... pairs) {
        return lines.stream()
                .filter(line -> is(line, "type", type))
                .filter(line -> IntStream.range(0, pairs.length / 2)
                        .allMatch(i -> is(line, (String) pairs[2 * i], pairs[2 * i + 1])))
                .toList();
    }

    public List<Long> named(String prefix) {
        return names.keySet().stream()
                .filter(id -> names.get(id).startsWith(prefix))
                .toList();
    }

    /** As the update that ends at this time began. */
    public Pose pose(long actor, double time) {
        return poses.get(actor).floorEntry(time).getValue();
    }

    /** 1 if the one looks straight at the other, and -1 if its back is turned. */
    public double facing(long actor, long other, double time) {
        Pose pose = pose(actor, time);
        return new Vec()
                .set(pose(other, time).position)
                .addScaled(pose.position, -1)
                .normalize()
                .dot(pose.facing);
    }

    public double distanceToPlayer(long actor, double time) {
        return pose(actor, time).position.distanceTo(pose(player, time).position);
    }

    public void checkRules(Map<String, Integer> capacities) {
        assertThat(lines.stream().map(FightLog::time).toList()).isSorted();
        checkTokens(capacities);
        checkHits();
        assertThat(where("hit", "victim", player, "reaction", "death")).isEmpty();
        assertThat(where("ability", "id", player)).last().matches(line -> time(line) > 30, "the player fights on");
    }

    /** Counts line by line, so a grant that came before the loss that allows it would pass the capacity. */
    private void checkTokens(Map<String, Integer> capacities) {
        Map<Long, JsonNode> held = new HashMap<>();
        for (JsonNode line : lines) {
            if (is(line, "type", "token")) {
                String pool = line.get("pool").asText();
                String phase = line.get("phase").asText();
                JsonNode before = phase.matches("granted|committed") ? held.put(id(line), line) : held.remove(id(line));
                assertThat((before == null ? "none" : before.get("phase").asText()) + " " + phase)
                        .matches("none granted|granted (committed|stolen|returned)|committed returned");
                int used = held.values().stream()
                        .filter(each -> is(each, "pool", pool))
                        .mapToInt(each -> each.get("cost").asInt())
                        .sum();
                assertThat(used).as("%s", line).isLessThanOrEqualTo(capacities.get(pool));
            } else if (is(line, "type", "hit") && id(line) != player && !is(line, "ability", "shoot")) {
                JsonNode token = held.get(id(line));
                assertThat(token != null && is(token, "phase", "committed") && is(token, "pool", "melee"))
                        .as("%s", line)
                        .isTrue();
            }
        }
    }

    private void checkHits() {
        assertThat(where("hit").stream().map(hit -> hit.get("attack") + " on " + hit.get("victim")))
                .doesNotHaveDuplicates();
        for (JsonNode hit : where("hit")) {
            double poise = hit.get("poise").asDouble();
            String expected = poise > 0.66 + ROUNDING ? "flinch" : poise >= 0.33 - ROUNDING ? "stagger" : "knockdown";
            assertThat(hit.get("reaction").isNull())
                    .isEqualTo(hit.get("blocked").asBoolean());
            assertThat(hit.get("reaction").asText()).as("%s", hit).isIn(expected, "death", "null");
        }
    }

    /**
     * Of the time in which these enemies have had no token for a second, and have not been hit for three, the share in which
     * they face the player from within a band.
     */
    public double shareOfWaitInBand(List<Long> enemies, double least, double most) {
        int waiting = 0;
        int inBand = 0;
        for (long enemy : enemies) {
            TreeMap<Double, Double> busyUntil = new TreeMap<>(Map.of(0.0, 3.0));
            where("token", "id", enemy)
                    .forEach(line -> busyUntil.put(
                            time(line),
                            line.get("phase").asText().matches("granted|committed")
                                    ? Double.POSITIVE_INFINITY
                                    : time(line) + 1));
            List<JsonNode> wounds = where("hit", "victim", enemy);
            for (double t : poses.get(enemy).keySet()) {
                boolean hurt = wounds.stream()
                        .anyMatch(hit -> t >= time(hit) && (t < time(hit) + 3 || is(hit, "reaction", "death")));
                if (t >= busyUntil.floorEntry(t).getValue() && !hurt) {
                    double distance = distanceToPlayer(enemy, t);
                    waiting++;
                    inBand += distance >= least && distance <= most && facing(enemy, player, t) > 0.8 ? 1 : 0;
                }
            }
        }
        return (double) inBand / waiting;
    }

    /** The share of the updates in which more than so many enemies are within a sword's length of the player. */
    public double shareMobbedByMoreThan(int count) {
        Set<Double> times = poses.get(player).keySet();
        long mobbed = times.stream()
                .filter(t -> names.keySet().stream()
                                .filter(id -> id != player && distanceToPlayer(id, t) < 1.8)
                                .count()
                        > count)
                .count();
        return (double) mobbed / times.size();
    }
}
