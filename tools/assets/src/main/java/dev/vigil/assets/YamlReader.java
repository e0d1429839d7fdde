package dev.vigil.assets;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds {@link Item}s from the parser's events, because its own composer has no limits and lets a field be repeated. */
final class YamlReader {
    private static final List<String> NULLS = Arrays.asList("", "~", "null", "Null", "NULL");
    private static final Pattern TAB_INDENT = Pattern.compile("(?m)^ *+\t[ \t]*+[^\\s#]");

    private final String file;
    private final String text;
    private final Report report;
    private final Iterator<Event> events;
    private final Map<String, Item> anchors = new HashMap<>();
    private Location last;
    private int aliases;

    private YamlReader(String file, String text, Report report) {
        this.file = file;
        this.text = text;
        this.report = report;
        last = Location.startOf(file);
        // One buffer for the whole text, so that no pair of surrogates is split between two.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(text.length() + 2).build();
        events = new ParserImpl(settings, new StreamReader(settings, text));
    }

    static Item read(String file, byte[] bytes, Report report) {
        return new YamlReader(file, SourceText.read(file, bytes, report).text(), report).document();
    }

    private Item document() {
        Item root = new Item.Nothing(last);
        for (Event event = next(); event.getEventId() != Event.ID.StreamEnd; event = next()) {
            Item item = event instanceof NodeEvent node ? item(node, 1) : root;
            if (root instanceof Item.Nothing) {
                root = item;
            } else if (event instanceof NodeEvent && !(item instanceof Item.Nothing)) {
                throw report.error(item.at(), "a second document starts here: a file holds one, so remove the ---");
            }
        }
        return root;
    }

    private Event next() {
        try {
            Event event = events.next();
            last = locate(event.getStartMark());
            return event;
        } catch (MarkedYamlEngineException broken) {
            throw syntaxError(broken);
        } catch (RuntimeException broken) {
            throw report.error(last, "not valid YAML after this point: " + broken.getMessage());
        }
    }

    private Abandoned syntaxError(MarkedYamlEngineException broken) {
        Location at = locate(broken.getProblemMark());
        Matcher tab = TAB_INDENT.matcher(text);
        if (!text.trim().startsWith("{") && tab.find()) {
            Location indent = new SourceText(file, text).locate(text.indexOf('\t', tab.start()));
            if (indent.line() <= at.line()) {
                return report.error(indent, "this line is indented with a tab, which YAML forbids: use spaces");
            }
        }
        String context = broken.getContext() == null || !broken.getContextMark().isPresent()
                ? ""
                : " (" + broken.getContext() + " from line "
                        + locate(broken.getContextMark()).line() + ")";
        return report.error(at, "not valid YAML: " + plainly(broken.getProblem()) + context);
    }

    /** The parser speaks of its tokens. These are the two things that it says about a slip in indenting. */
    private static String plainly(String problem) {
        if (problem.startsWith("expected <block end>")) {
            return "this does not line up with the items or fields above it";
        }
        return problem.startsWith("mapping values are not allowed")
                ? "a field cannot start here: check this line's indent, and the colon and space in the line above"
                : problem;
    }

    private Location locate(Optional<Mark> mark) {
        return mark.map(at -> new Location(file, at.getLine() + 1, at.getColumn() + 1))
                .orElse(last);
    }

    private Item item(NodeEvent event, int depth) {
        Location at = last;
        report.requireWithinLimits(at, ++report.parsed, depth);
        if (event instanceof AliasEvent alias) {
            return resolve(alias.getAlias().getValue(), at);
        }
        Optional<String> tag =
                event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag.isPresent()) {
            String hint = tag.get().startsWith("!") ? "; in a condition, write 'not' in place of '!'" : "";
            throw report.error(at, "YAML tags such as " + Names.quote(tag.get()) + " are not allowed" + hint);
        }
        Item item;
        if (event instanceof ScalarEvent scalar) {
            item = scalar(scalar, at);
        } else {
            item = event instanceof MappingStartEvent ? fields(at, depth) : items(at, depth);
        }
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), item));
        return item;
    }

    /** An anchor counts once its value has ended, so no value can contain itself. */
    private Item resolve(String anchor, Location at) {
        if (++aliases > Limits.ALIASES) {
            throw report.stop(at, "more than the limit of " + Limits.ALIASES + " aliases in a file");
        }
        Item item = anchors.get(anchor);
        if (item == null) {
            throw report.error(
                    at,
                    "no anchor " + Names.quote(anchor) + " ends before this alias"
                            + Names.hint(anchor, new TreeSet<>(anchors.keySet())));
        }
        return item;
    }

    private Item scalar(ScalarEvent scalar, Location at) {
        String value = scalar.getValue();
        if (value.length() > Limits.TEXT_LENGTH) {
            throw report.error(at, "this text is longer than the limit of " + Limits.TEXT_LENGTH + " characters");
        }
        if (scalar.isPlain() && NULLS.contains(value)) {
            return new Item.Nothing(at);
        }
        boolean verbatim = scalar.isPlain()
                && !scalar.getAnchor().isPresent()
                && locate(scalar.getEndMark()).line() == at.line();
        return new Item.Text(at, Normalizer.normalize(value, Normalizer.Form.NFC), verbatim);
    }

    private Item items(Location at, int depth) {
        List<Item> items = new ArrayList<>();
        for (Event event = next(); !(event instanceof CollectionEndEvent); event = next()) {
            items.add(item((NodeEvent) event, depth + 1));
        }
        return new Item.Items(at, items);
    }

    private Item fields(Location at, int depth) {
        Map<String, Item.Field> fields = new LinkedHashMap<>();
        for (Event event = next(); !(event instanceof CollectionEndEvent); event = next()) {
            Item key = item((NodeEvent) event, depth + 1);
            Item value = item((NodeEvent) next(), depth + 1);
            if (!(key instanceof Item.Text name)) {
                report.error(key.at(), "expected a field's name, but found " + key.describe());
                continue;
            }
            if (name.text().startsWith("//")) {
                throw report.error(key.at(), "a comment starts with #, not //");
            }
            Item.Field first = fields.putIfAbsent(name.text(), new Item.Field(key.at(), name.text(), value));
            if (first != null) {
                report.error(
                        key.at(),
                        key.describe() + " is repeated: it was given on line "
                                + first.at().line());
            }
        }
        return new Item.Fields(at, fields);
    }
}
