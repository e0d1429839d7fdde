package dev.vigil.assets.internal.parse;

import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.NameHints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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

/** Builds {@link YamlValue}s from the parser's events, because its own composer has no limits and lets a field be repeated. */
public final class YamlReader {

    private final SourceText source;
    private final LoadReport report;
    private final ScalarReader scalars;
    private final Iterator<Event> events;
    private final Map<String, YamlValue> anchors = new HashMap<>();
    private FileLocation last;
    private int aliases;

    private YamlReader(SourceText source, LoadReport report, Set<String> keptQuotes) {
        this.source = source;
        this.report = report;
        scalars = new ScalarReader(source, report, keptQuotes);
        last = FileLocation.startOf(source.file());
        // One buffer for the whole text, so that no pair of surrogates is split between two.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(source.text().length() + 2).build();
        events = new ParserImpl(settings, new StreamReader(settings, source.text()));
    }

    /** Adds to {@code keptQuotes} the texts that keep their curly quotes, because they stand inside straight ones. */
    public static YamlValue read(SourceText source, LoadReport report, Set<String> keptQuotes) {
        return new YamlReader(source, report, keptQuotes).document();
    }

    private YamlValue document() {
        YamlValue root = new YamlValue.Nothing(last);
        for (Event event = next(); event.getEventId() != Event.ID.StreamEnd; event = next()) {
            YamlValue item = event instanceof NodeEvent node ? item(node, 1) : root;
            if (root instanceof YamlValue.Nothing) {
                root = item;
            } else if (event instanceof NodeEvent && !(item instanceof YamlValue.Nothing)) {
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
            throw new SyntaxErrors(source, report).report(broken, locate(broken.getProblemMark()));
        } catch (RuntimeException broken) {
            throw report.error(last, "not valid YAML after this point: " + broken.getMessage());
        }
    }

    private FileLocation locate(Optional<Mark> mark) {
        return mark.map(at -> new FileLocation(source.file(), at.getLine() + 1, at.getColumn() + 1))
                .orElse(last);
    }

    private YamlValue item(NodeEvent event, int depth) {
        return item(event, depth, false);
    }

    private YamlValue item(NodeEvent event, int depth, boolean isName) {
        FileLocation at = last;
        report.requireWithinLimits(at, ++report.parsed, depth);
        if (event instanceof AliasEvent alias) {
            return resolve(alias.getAlias().getValue(), at);
        }
        Optional<String> tag =
                event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag.isPresent()) {
            String hint = tag.get().startsWith("!") ? "; in a condition, write 'not' in place of '!'" : "";
            throw report.error(at, "YAML tags such as " + NameHints.quote(tag.get()) + " are not allowed" + hint);
        }
        YamlValue item;
        if (event instanceof ScalarEvent scalar) {
            item = isName ? scalars.name(scalar, at) : scalars.value(scalar, at);
        } else {
            item = event instanceof MappingStartEvent ? fields(at, depth) : items(at, depth);
        }
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), item));
        return item;
    }

    /** An anchor counts once its value has ended, so no value can contain itself. */
    private YamlValue resolve(String anchor, FileLocation at) {
        if (++aliases > FileLimits.ALIASES) {
            throw report.stop(at, "more than the limit of " + FileLimits.ALIASES + " aliases in a file");
        }
        YamlValue item = anchors.get(anchor);
        if (item == null) {
            throw report.error(
                    at,
                    "no anchor " + NameHints.quote(anchor) + " ends before this alias"
                            + NameHints.hint(anchor, new TreeSet<>(anchors.keySet())));
        }
        return item;
    }

    private YamlValue items(FileLocation at, int depth) {
        List<YamlValue> items = new ArrayList<>();
        for (Event event = next(); !(event instanceof CollectionEndEvent); event = next()) {
            items.add(item((NodeEvent) event, depth + 1));
        }
        return new YamlValue.Items(at, items, DecimalCommas.among(items));
    }

    private YamlValue fields(FileLocation at, int depth) {
        Map<String, YamlValue.Field> fields = new LinkedHashMap<>();
        YamlValue.Field previous = null;
        for (Event event = next(); !(event instanceof CollectionEndEvent); event = next()) {
            YamlValue key = item((NodeEvent) event, depth + 1, true);
            YamlValue value = item((NodeEvent) next(), depth + 1);
            if (!(key instanceof YamlValue.Text name)) {
                report.error(key.at(), "expected a field's name, but found " + key.describe());
                continue;
            }
            if (name.text().startsWith("//")) {
                throw report.error(key.at(), "a comment starts with #, not //");
            }
            // YAML reads {wait: 1,5} as two fields. Whatever reads the 1,5 knows what is wrong with it.
            YamlValue.Text whole = previous != null && value instanceof YamlValue.Nothing
                    ? DecimalCommas.join(previous.value(), name)
                    : null;
            if (previous != null && whole != null) {
                previous = new YamlValue.Field(previous.at(), previous.name(), whole);
                fields.put(previous.name(), previous);
                continue;
            }
            previous = new YamlValue.Field(key.at(), name.text(), value);
            YamlValue.Field first = fields.putIfAbsent(name.text(), previous);
            if (first != null) {
                report.error(
                        key.at(),
                        key.describe() + " is repeated: it was given on line "
                                + first.at().line());
            }
        }
        return new YamlValue.Fields(at, fields);
    }
}
