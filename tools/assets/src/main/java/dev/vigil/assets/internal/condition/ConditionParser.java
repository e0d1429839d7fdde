package dev.vigil.assets.internal.condition;

import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.parse.QuotedText;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ValueSpec;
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
public final class ConditionParser {
    public static final KindSpec<Condition<Object>> KIND = KindSpec.<Condition<Object>>of(
                    "condition", "A yes-or-no question. Write it as a sentence, or as a mapping to give it options.")
            .definedUnder("conditions")
            .orScalar(ValueSpec.of("a sentence", whole -> JsonSchema.object("type", "string"), ConditionParser::parse))
            .standIn(Condition.of("broken", facts -> false));

    private static final Pattern TOKEN = Pattern.compile("[()]|[<>=!&|]+|(?:\"[^\"]*\"|" + QuotedText.PHRASE
            + ")(?![^\\s()<>=!&|])|'[^']*'|\"[^\"]*\"|[^\\s()<>=!&|]+");
    private static final List<String> ENDS = Arrays.asList("and", "or", "(", ")");

    private final YamlValue.Text sentence;
    private final FileScope scope;
    private final List<YamlValue.Text> words = new ArrayList<>();
    private int next;

    private ConditionParser(YamlValue.Text sentence, FileScope scope) {
        this.sentence = sentence;
        this.scope = scope;
        for (Matcher token = TOKEN.matcher(sentence.text()); token.find(); ) {
            words.add(sentence.part(token.start(), token.end()));
        }
    }

    private static Condition<Object> parse(YamlValue item, FileScope scope) {
        ConditionParser parser = new ConditionParser((YamlValue.Text) item, scope);
        scope.report.charge(item.at(), parser.words.size(), 0);
        Condition<Object> condition = parser.any();
        if (parser.next < parser.words.size()) {
            throw parser.expected("'and' or 'or'");
        }
        return condition;
    }

    @SuppressWarnings("unchecked") // The array is only read.
    public static Condition<Object>[] toArray(List<Condition<Object>> list) {
        return (Condition<Object>[]) list.toArray(new Condition<?>[0]);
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
        return parts.size() == 1 ? parts.get(0) : join.apply(toArray(parts));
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
            return new ConditionClause(words.subList(start, next), scope).read();
        } catch (Abandoned reported) {
            return Objects.requireNonNull(KIND.standIn);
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
                        : new YamlValue.Nothing(sentence.part(end, end).at()),
                what,
                "");
    }
}
