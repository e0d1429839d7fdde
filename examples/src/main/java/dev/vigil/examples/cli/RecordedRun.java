package dev.vigil.examples.cli;

import dev.vigil.agent.AiWorld;
import dev.vigil.inspector.Recorder;
import java.io.IOException;

/** The {@code --record} of a run. */
final class RecordedRun {
    private final OutputFile file;
    private final Recorder recorder;

    RecordedRun(OutputFile file, AiWorld world, String title) {
        this.file = file;
        try {
            recorder = Recorder.of(world).title(title).writeTo(file.stream());
        } catch (IOException problem) {
            throw file.refusal(problem);
        }
    }

    /** Refuses as soon as the recording has failed, and not at the end of a long run. */
    void check() {
        if (!recorder.isRecording()) {
            finish();
        }
    }

    void finish() {
        try {
            recorder.close();
        } catch (IOException problem) {
            throw file.refusal(problem);
        }
    }
}
