package dev.vigil.agent;

/** Hears what agents do and why. It should change nothing. */
@FunctionalInterface
public interface TraceListener {
    void record(TraceRecord record);
}
