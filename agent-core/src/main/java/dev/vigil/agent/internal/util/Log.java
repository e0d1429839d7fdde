package dev.vigil.agent.internal.util;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one place that logs. Callers see to it that nothing is logged once a frame. */
public final class Log {
    private static final Logger LOGGER = LoggerFactory.getLogger("dev.vigil");

    private Log() {}

    public static void warn(String message) {
        LOGGER.warn("{}", Text.oneLine(message));
    }

    public static void error(String message, Throwable cause) {
        LOGGER.error("{}", Text.oneLine(message), cause);
    }
}
