package dev.vigil.examples.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lays out a story in the columns time, who, what and why. */
public final class StoryTable {
    private final List<List<String>> rows = new ArrayList<>();

    /** Adds a change of state. The time is in seconds. */
    public void addState(double time, String who, String state, String why) {
        add(time, who, "-> " + state, why);
    }

    /** Adds anything else. */
    public void addDetail(double time, String who, String what, String why) {
        add(time, who, "   " + what, why);
    }

    private void add(double time, String who, String what, String why) {
        rows.add(List.of(String.format(Locale.ROOT, "%.2f s", time), who, what, why));
    }

    /** The rows under a heading, in a new list. */
    public List<String> lines() {
        if (rows.isEmpty()) {
            return new ArrayList<>(List.of("Everyone carried on as before."));
        }
        List<List<String>> all = new ArrayList<>(rows);
        all.add(0, List.of("time", "who", "what", "why"));
        String format = "  %" + width(all, 0) + "s  %-" + width(all, 1) + "s  %-" + width(all, 2) + "s  %s";
        List<String> lines = new ArrayList<>();
        all.forEach(row -> lines.add(String.format(Locale.ROOT, format, row.toArray())));
        return lines;
    }

    private static int width(List<List<String>> rows, int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
    }
}
