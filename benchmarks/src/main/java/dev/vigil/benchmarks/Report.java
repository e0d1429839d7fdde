package dev.vigil.benchmarks;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Prints a table for each workload, and counts the budgets. */
final class Report {
    private final PrintWriter out;
    private int budgets;
    private int missed;
    private boolean missedBytes;

    Report(PrintWriter out) {
        this.out = out;
    }

    void add(Workload workload, Function<Contestant, Score> scores) {
        out.println(workload.name() + ": " + workload.summary());
        List<List<String>> times = new ArrayList<>();
        for (Contestant contestant : workload.contestants()) {
            Score score = scores.apply(contestant);
            times.add(List.of(contestant.label(), time(score.nanos()), number(score.bytes()) + " B"));
        }
        printTable(times);
        List<List<String>> figures = new ArrayList<>();
        for (Target target : workload.targets()) {
            double value = target.figure()
                    .applyAsDouble(target.contestants().stream().map(scores).toList());
            if (!Double.isNaN(target.budget())) {
                budgets++;
                if (!target.meets(value, target.budget())) {
                    missed++;
                    missedBytes |= target.isInBytes() && target.metBefore();
                }
            }
            figures.add(List.of(
                    target.label(),
                    number(value) + target.unit(),
                    verdict("budget", target, value, target.budget())
                            + (target.metBefore() ? "" : " (not in --check-bytes)"),
                    verdict("goal", target, value, target.goal())));
        }
        printTable(figures);
    }

    boolean missedBytes() {
        return missedBytes;
    }

    /** Prints the last line, and returns whether every budget held. */
    boolean finish() {
        out.println((budgets - missed) + " of " + budgets + " budgets held");
        out.flush();
        return missed == 0;
    }

    private static String verdict(String kind, Target target, double value, double limit) {
        if (Double.isNaN(limit)) {
            return "";
        }
        String sign = target.sense() == Target.Sense.AT_LEAST ? " >= " : " <= ";
        return kind + sign + number(limit) + target.unit() + (target.meets(value, limit) ? ": held" : ": missed");
    }

    private void printTable(List<List<String>> rows) {
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(width(rows, column) - cell.length());
                line.append("  ").append(column == 1 ? padding + cell : cell + padding);
            }
            out.println(line.toString().stripTrailing());
        }
        out.println();
        out.flush();
    }

    private static int width(List<List<String>> rows, int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    }

    private static String time(double nanos) {
        return nanos < 1e3
                ? number(nanos) + " ns"
                : nanos < 1e6 ? number(nanos / 1e3) + " us" : number(nanos / 1e6) + " ms";
    }

    private static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString()
                : Double.toString(value);
    }
}
