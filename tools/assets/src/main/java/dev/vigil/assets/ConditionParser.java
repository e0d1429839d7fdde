package dev.vigil.assets;

import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a condition that is written as a sentence.
 *
 * <pre>
 * any    = all {"or" all}
 * all    = term {"and" term}
 * term   = "not" term | "(" any ")" | clause
 * clause = NAME | TYPE values | KEY | KEY OPERATOR value | KEY ["is" ["not"]] ("set" | "unset" | TYPE values | value)
 * </pre>
 */
final class ConditionParser {
    private static final Pattern TOKEN = Pattern.compile(
            "[()]|[<>=!&|]+|(?:\"[^\"]*\"|" + Quotes.PHRASE + ")(?![^\\s()<>=!&|])|'[^']*'|\"[^\"]*\"|[^\\s()<>=!&|]+");
    private static final List<String> ENDS = Arrays.asList("and", "or", "(", ")");

    private final Item.Text sentence;
    private final Scope scope;
    private final List<Item.Text> words = new ArrayList<>();
    private int next;

    private ConditionParser(Item.Text sentence, Scope scope) {
        this.sentence = sentence;
        this.scope = scope;
        for (Matcher token = TOKEN.matcher(sentence.text()); token.find(); ) {
            words.add(sentence.part(token.start(), token.end()));
        }
    }

    static Condition<Object> parse(Item item, Scope scope) {
        ConditionParser parser = new ConditionParser((Item.Text) item, scope);
        scope.report.charge(item.at(), parser.words.size(), 0);
        Condition<Object> condition = parser.any();
        if (parser.next < parser.words.size()) {
            throw parser.expected("'and' or 'or'");
        }
        return condition;
    }

    private Condition<Object> any() {
        return joined("or", this::all, Conditions::or);
    }

    private Condition<Object> all() {
        return joined("and", this::term, Conditions::and);
    }

    private Condition<Object> joined(
            String word, Supplier<Condition<Object>> part, Function<Condition<Object>[], Condition<Object>> join) {
        List<Condition<Object>> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (accept(word));
        return parts.size() == 1 ? parts.get(0) : join.apply(Kinds.conditions(parts));
    }

    private Condition<Object> term() {
        scope.report.depth++;
        try {
            scope.report.charge(sentence.at(), 0, 0);
            Condition<Object> term = unlimitedTerm();
            scope.report.chargeFor(term, sentence.at());
            return term;
        } finally {
            scope.report.depth--;
        }
    }

    private Condition<Object> unlimitedTerm() {
        if (accept("not")) {
            return Conditions.not(term());
        }
        if (accept("(")) {
            Condition<Object> inner = any();
            if (!accept(")")) {
                throw expected("')'");
            }
            return inner;
        }
        int start = next;
        while (next < words.size() && !ENDS.contains(words.get(next).text())) {
            next++;
        }
        if (next == start) {
            throw expected("a condition");
        }
        try {
            return new Clause(words.subList(start, next), scope).read();
        } catch (Abandoned reported) {
            return Objects.requireNonNull(Kinds.CONDITION.standIn);
        }
    }

    private boolean accept(String word) {
        boolean found = next < words.size() && words.get(next).text().equals(word);
        next += found ? 1 : 0;
        return found;
    }

    private Abandoned expected(String what) {
        int end = sentence.text().length();
        return scope.expected(
                next < words.size()
                        ? words.get(next)
                        : new Item.Nothing(sentence.part(end, end).at()),
                what,
                "");
    }
}
