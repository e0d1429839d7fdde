package dev.vigil.examples.cli;

import dev.vigil.examples.stage.Cell;
import dev.vigil.movement.GridMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a Moving AI {@code .scen}, and checks each problem against the map. */
final class ScenarioFile {
    /** One line of the file: two cells, and the length of the shortest path between them. */
    record Problem(int line, Cell start, Cell goal, double length) {}

    private static final int MAX_MEGABYTES = 64;
    private static final int MAX_LINE = 8192;
    /** They are counted from the end of a line, because the map's name, which comes before them, may hold spaces. */
    private static final int NUMBERS = 7;
    /** Tabs and spaces of any kind, byte order marks, and the end-of-file mark of DOS. */
    private static final Pattern BLANKS = Pattern.compile("[\\h\\x{FEFF}\\x1A]+");

    private static final String NOT_UTF_8 = "this is not UTF-8 text: save the file as UTF-8";
    /** Stands for bytes that could not be decoded. They do no harm in the map's name, which is ignored. */
    private static final char REPLACEMENT = 0xFFFD;

    private static final Pattern VERSION = Pattern.compile("(?i)version 1([.,]0*)?");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");
    private static final Pattern DECIMAL = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");

    private final Path file;
    private final GridMap map;
    private int line;

    private ScenarioFile(Path file, GridMap map) {
        this.file = file;
        this.map = map;
    }

    static List<Problem> read(Path file, GridMap map) {
        return new ScenarioFile(file, map).parse(InputFiles.text(file, MAX_MEGABYTES));
    }

    private List<Problem> parse(String text) {
        List<Problem> problems = new ArrayList<>();
        boolean hasVersion = false;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            line++;
            String content = tidy(lines.next());
            if (VERSION.matcher(content).matches()) {
                hasVersion = true;
            } else if (hasVersion && !content.isEmpty()) {
                problems.add(problem(content.split(" ", -1)));
            } else if (!content.isEmpty()) {
                throw unexpected("a scenario file starts with 'version 1', but found ", content);
            }
        }
        if (problems.isEmpty()) {
            throw error("the file ends before its first problem");
        }
        return problems;
    }

    private String tidy(String raw) {
        if (raw.indexOf(0) >= 0) {
            throw error(NOT_UTF_8);
        }
        if (raw.length() > MAX_LINE) {
            throw error("the line is longer than " + MAX_LINE + " characters");
        }
        return BLANKS.matcher(raw).replaceAll(" ").strip();
    }

    private Problem problem(String[] fields) {
        int at = fields.length - NUMBERS;
        if (at < 2) {
            throw error("expected 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length),"
                    + " but found " + fields.length);
        }
        whole("the bucket", fields[0]);
        int width = whole("the width", fields[at]);
        int height = whole("the height", fields[at + 1]);
        if (width != map.width() || height != map.height()) {
            throw error("the problem is for a map of " + width + " by " + height + ", but the map is " + map.width()
                    + " by " + map.height());
        }
        Cell start = cell("start", fields[at + 2], fields[at + 3]);
        Cell goal = cell("goal", fields[at + 4], fields[at + 5]);
        return new Problem(line, start, goal, length(fields[at + 6]));
    }

    private Cell cell(String what, String x, String y) {
        Cell cell = new Cell(whole(what + " x", x), whole(what + " y", y));
        if (cell.column() >= map.width() || cell.row() >= map.height()) {
            throw error("the " + what + " " + cell + " is outside the map of " + map.width() + " by " + map.height());
        }
        if (map.cell(cell.column(), cell.row()).blocksWalking()) {
            throw error("the " + what + " " + cell + " is not walkable on this map");
        }
        return cell;
    }

    private int whole(String what, String text) {
        if (!WHOLE.matcher(text).matches()) {
            throw unexpected(what + " must be a whole number of 0 or more, but is ", text);
        }
        return Integer.parseInt(text);
    }

    private double length(String text) {
        if (!DECIMAL.matcher(text).matches()) {
            throw unexpected("the length must be a number of 0 or more, such as 4.41, but is ", text);
        }
        return Double.parseDouble(text);
    }

    private Refusal unexpected(String cause, String found) {
        return error(found.indexOf(REPLACEMENT) >= 0 ? NOT_UTF_8 : cause + Refusal.quote(found));
    }

    private Refusal error(String cause) {
        return new Refusal(file, line, cause);
    }
}
