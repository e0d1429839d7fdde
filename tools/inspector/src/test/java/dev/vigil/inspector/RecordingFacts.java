package dev.vigil.inspector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What can be read back from the stored fight, as lines. */
final class RecordingFacts {
    private static final List<String> LAYERS =
            List.of("view zones", "projectiles", "paths", "sectors", "tokens", "strikes", "query points", "hazards");

    private RecordingFacts() {}

    static List<String> of(Recording recording) {
        Playback playback = new Playback(recording);
        List<String> lines = new ArrayList<>();
        lines.add(recording.title() + " from " + recording.start() + " to " + recording.end());
        for (double time : new double[] {1.5, 3.5, 5.5}) {
            for (String actor : playback.actors(time)) {
                lines.add(time + " " + actor + " at " + Arrays.toString(playback.pose(actor, time)));
            }
            for (String layer : LAYERS) {
                lines.add(time + " " + layer + " has "
                        + playback.points(layer, time).size() / 2 + " points");
            }
        }
        for (String agent : List.of("brute 0", "archer", "coward", "jester")) {
            playback.mind(agent, 3.5).forEach((subject, said) -> lines.add(agent + " " + subject + ": " + said));
        }
        List<String> events = playback.events();
        lines.add(events.size() + " events, and every fifth:");
        IntStream.iterate(0, i -> i < events.size(), i -> i + 5)
                .mapToObj(events::get)
                .forEach(lines::add);
        return lines;
    }
}
