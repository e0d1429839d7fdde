package dev.vigil.inspector;

import java.io.IOException;

/** What was read is not a recording, or is damaged, newer than this library, or too large. The message says which. */
public final class RecordingException extends IOException {
    RecordingException(String message) {
        super(message);
    }
}
