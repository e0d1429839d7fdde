package dev.vigil.examples.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar that appears on a terminal once the work has taken a second, and is wiped at the end. */
final class Progress implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final int WIDTH = 78;

    private final PrintWriter out;
    private final boolean terminal;
    private final String task;
    private final long steps;
    private final long began = System.nanoTime();
    private @Nullable ProgressBar bar;

    Progress(PrintWriter out, boolean terminal, String task, long steps) {
        this.out = out;
        this.terminal = terminal;
        this.task = task;
        this.steps = steps;
    }

    /** From JDK 22 on there can be a console without a terminal, and a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }

    void reached(long step) {
        if (bar != null) {
            bar.stepTo(step);
        } else if (terminal && System.nanoTime() - began > PATIENCE.toNanos()) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(steps)
                    .startsFrom(step, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
    }

    private void draw(String line) {
        out.print("\r" + line + "\r");
        out.flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw(" ".repeat(WIDTH));
        }
    }
}
