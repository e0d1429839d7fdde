package dev.vigil.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins the page's files, since a page that opens from disk can load no others. The scripts become one module, so the
 * names at their top levels must all differ.
 */
final class PageSource {
    private static final Pattern STYLESHEET = Pattern.compile("<link rel=\"stylesheet\" href=\"([^\"]+)\" />");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import \\{[^}]*\\} from \"([^\"]+)\";\n");
    private static final String MAIN = "<script type=\"module\" src=\"main.js\"></script>";

    private PageSource() {}

    /** The whole page but for its recording. Its security policy lets this one script run, and nothing load. */
    static String join() throws IOException {
        StringBuilder joined = new StringBuilder();
        addScript(URI.create("main.js"), new HashSet<>(), joined);
        String script = joined.toString();
        String page = read("page.html");
        for (Matcher link = STYLESHEET.matcher(page); link.find(); ) {
            page = page.replace(link.group(), "<style>\n" + read(link.group(1)) + "</style>");
        }
        return page.replace("SCRIPT_HASH", "'sha256-" + sha256(script) + "'")
                .replace(MAIN, "<script type=\"module\">" + script + "</script>");
    }

    /** Adds what a file imports, and then the file. */
    private static void addScript(URI file, Set<URI> added, StringBuilder out) throws IOException {
        if (added.add(file)) {
            Matcher imports = IMPORT.matcher(read(file.getPath()));
            while (imports.find()) {
                addScript(file.resolve(imports.group(1)), added, out);
            }
            out.append("\n// ").append(file).append("\n\n").append(imports.replaceAll(""));
        }
    }

    /** With the line ends that a browser makes of any, before it checks the hash. */
    private static String read(String name) throws IOException {
        InputStream in = PageSource.class.getResourceAsStream("page/" + name);
        if (in == null) {
            throw new FileNotFoundException("the inspector's jar has lost its resource page/" + name);
        }
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8))) {
            StringBuilder text = new StringBuilder();
            lines.lines().forEach(line -> text.append(line).append('\n'));
            return text.toString();
        }
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has SHA-256", impossible);
        }
    }
}
