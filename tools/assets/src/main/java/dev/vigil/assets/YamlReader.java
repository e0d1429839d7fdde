package dev.vigil.assets;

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

/** Builds {@link Item}s from the parser's events, because its own composer has no limits and lets a field be repeated. */
final class YamlReader {

    private final SourceText source;
    private final Report report;
    private final Scalars scalars;
    private final Iterator<Event> events;
    private final Map<String, Item> anchors = new HashMap<>();
    private Location last;
    private int aliases;

    private YamlReader(SourceText source, Report report, Set<String> keptQuotes) {
        this.source = source;
        this.report = report;
        scalars = new Scalars(source, report, keptQuotes);
        last = Location.startOf(source.file());
        // One buffer for the whole text, so that no pair of surrogates is split between two.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(source.text().length() + 2).build();
        events = new ParserImpl(settings, new StreamReader(settings, source.text()));
    }

    /** Adds to {@code keptQuotes}: see {@link Scope#keptQuotes}. */
    static Item read(SourceText source, Report report, Set<String> keptQuotes) {
        return new YamlReader(source, report, keptQuotes).document();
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
            throw new SyntaxErrors(source, report).report(broken, locate(broken.getProblemMark()));
        } catch (RuntimeException broken) {
            throw report.error(last, "not valid YAML after this point: " + broken.getMessage());
        }
    }

    private Location locate(Optional<Mark> mark) {
        return mark.map(at -> new Location(source.file(), at.getLine() + 1, at.getColumn() + 1))
                .orElse(last);
    }

    private Item item(NodeEvent event, int depth) {
        return item(event, depth, false);
    }

    private Item item(NodeEvent event, int depth, boolean isName) {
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
            item = isName ? scalars.name(scalar, at) : scalars.value(scalar, at);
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

    private Item items(Location at, int depth) {
        List<Item> items = new ArrayList<>();
        for (Event event = next(); !(event instanceof CollectionEndEvent); event = next()) {
            items.add(item((NodeEvent) event, depth + 1));
        }
        return new Item.Items(at, items, DecimalCommas.among(items));
    }

    private Item fields(Location at, int depth) {
        Map<String, Item.Field> fields = new LinkedHashMap<>();
        Item.Field previous = null;
        for (Event event = next(); !(event instanceof CollectionEndEvent); event = next()) {
            Item key = item((NodeEvent) event, depth + 1, true);
            Item value = item((NodeEvent) next(), depth + 1);
            if (!(key instanceof Item.Text name)) {
                report.error(key.at(), "expected a field's name, but found " + key.describe());
                continue;
            }
            if (name.text().startsWith("//")) {
                throw report.error(key.at(), "a comment starts with #, not //");
            }
            // YAML reads {wait: 1,5} as two fields. Whatever reads the 1,5 knows what is wrong with it.
            Item.Text whole = previous != null && value instanceof Item.Nothing
                    ? DecimalCommas.join(previous.value(), name)
                    : null;
            if (previous != null && whole != null) {
                previous = new Item.Field(previous.at(), previous.name(), whole);
                fields.put(previous.name(), previous);
                continue;
            }
            previous = new Item.Field(key.at(), name.text(), value);
            Item.Field first = fields.putIfAbsent(name.text(), previous);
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
