package dev.vigil.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.examples.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** What one run of the command line, in this process, printed and returned. */
public record Command(int status, String out, String err) {
    /** Strings are split at spaces. Anything else, such as a path, is one argument. */
    public static Command vigil(Object... parts) {
        String[] args = Stream.of(parts)
                .flatMap(part -> part instanceof String words ? Stream.of(words.split(" ", -1)) : Stream.of(part))
                .map(String::valueOf)
                .toArray(String[]::new);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.execute(new PrintWriter(out), new PrintWriter(err), false, args);
        return new Command(status, out.toString(), err.toString());
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    public String lastLine() {
        return lines().get(lines().size() - 1);
    }

    public Command succeeds() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return this;
    }

    public String hash() {
        assertThat(succeeds().lastLine()).matches("hash [0-9a-f]{16}");
        return lastLine().substring("hash ".length());
    }

    public void isRefused(String... causes) {
        assertThat(err).startsWith("vigil: ").hasLineCount(1).contains(causes).doesNotContain("Exception");
        assertThat(out).isEmpty();
        assertThat(status).isEqualTo(2);
    }
}
