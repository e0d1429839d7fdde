package dev.vigil.agent;

import dev.vigil.agent.internal.util.Text;

/** One statement of an {@link Inspection}: a text that is complete by itself, and perhaps a bar to draw beside it. */
public final class Note {
    /** What a bar shows. */
    public enum Bar {
        NONE,
        /** The {@link #value} is a score, most often from 0 to 1. */
        SCORE,
        /** The {@link #value} is a level, from 0 to {@link #to}. */
        METER,
        /** The {@link #value} is the time of the inspection, which runs from {@link #from} to {@link #to}. */
        TIMER
    }

    /** Gives the words for a time in a note's text. */
    @FunctionalInterface
    public interface TimeFormat {
        /**
         * Words the time until {@code time}, or else the time since it.
         *
         * @param time in seconds, on the world's clock
         */
        String format(double time, boolean until);
    }

    // A running time is kept in the text as OPEN, a sign, the ticks, and CLOSE.
    private static final char OPEN = 1;
    private static final char CLOSE = 2;
    private static final int MAX_DIGITS = 18;

    final boolean remark;

    private final String template;
    private final long now;
    private final Bar bar;
    private final double from;
    private final double value;
    private final double to;

    Note(String template, boolean remark, long now) {
        this(template, remark, now, Bar.NONE, 0, 0, 0);
    }

    private Note(String template, boolean remark, long now, Bar bar, double from, double value, double to) {
        this.template = template;
        this.remark = remark;
        this.now = now;
        this.bar = bar;
        this.from = from;
        this.value = value;
        this.to = to;
    }

    Note with(Bar bar, double from, double value, double to) {
        return new Note(template, remark, now, bar, from, value, to);
    }

    static String runningTime(long ticks, boolean until) {
        String digits = Long.toString(Math.max(0, ticks));
        return digits.length() > MAX_DIGITS
                ? Text.seconds(Ticks.toSeconds(ticks))
                : OPEN + (until ? "-" : "+") + digits + CLOSE;
    }

    /** One line, as of the inspection. */
    public String text() {
        return text((time, until) -> {
            long ahead = Ticks.of(time) - now;
            return Text.seconds(Ticks.toSeconds(Math.max(0, until ? ahead : -ahead)));
        });
    }

    /** The text with its running times in other words, for a view that keeps it while the clock goes on. */
    public String text(TimeFormat format) {
        StringBuilder text = null;
        int copied = 0;
        for (int open = template.indexOf(OPEN); open >= 0; open = template.indexOf(OPEN, open + 1)) {
            int close = closeOf(open);
            if (close >= 0) {
                double time = Ticks.toSeconds(Long.parseLong(template.substring(open + 2, close)));
                text = text == null ? new StringBuilder() : text;
                text.append(Text.oneLine(template.substring(copied, open)));
                text.append(format.format(time, template.charAt(open + 1) == '-'));
                copied = close + 1;
            }
        }
        String rest = Text.oneLine(template.substring(copied));
        return text == null ? rest : text.append(rest).toString();
    }

    /** -1 if what starts here is the game's own text. */
    private int closeOf(int open) {
        int close = template.indexOf(CLOSE, open);
        int digits = close - open - 2;
        boolean valid = digits >= 1 && digits <= MAX_DIGITS && "+-".indexOf(template.charAt(open + 1)) >= 0;
        for (int i = open + 2; valid && i < close; i++) {
            valid = template.charAt(i) >= '0' && template.charAt(i) <= '9';
        }
        return valid ? close : -1;
    }

    public Bar bar() {
        return bar;
    }

    /** Where the bar starts: 0, or for a timer a time in seconds. */
    public double from() {
        return from;
    }

    public double value() {
        return value;
    }

    /** Where the bar ends: 1 for a score, a meter's full level, or a timer's deadline. */
    public double to() {
        return to;
    }

    boolean saysSameAs(Note other) {
        return template.equals(other.template);
    }

    @Override
    public String toString() {
        return text();
    }
}
