package dev.vigil.assets.internal.condition;

import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.Invisibles;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.diagnostic.QuoteMarks;
import dev.vigil.assets.internal.diagnostic.Typography;
import dev.vigil.assets.internal.parse.NumberHints;
import dev.vigil.assets.internal.parse.QuotedText;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.Definition;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.KindReader;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeSpec;
import dev.vigil.assets.internal.type.TypedKey;
import dev.vigil.assets.internal.type.ValueSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** The words of a condition between two of "and", "or" and the brackets, checked against the types of the keys. */
final class ConditionClause {
    private static final List<String> OPERATORS = Arrays.asList("<", "<=", ">", ">=", "==", "!=");
    /** A name has at most so many words. */
    private static final int LONGEST_NAME = FileLimits.NAME_LENGTH / 2;

    private final List<YamlValue.Text> words;
    private final FileScope scope;
    private final Map<String, TypeSpec<Condition<Object>>> types;

    ConditionClause(List<YamlValue.Text> words, FileScope scope) {
        this.words = words;
        this.scope = scope;
        types = scope.registry.typesOf(ConditionParser.KIND);
    }

    Condition<Object> read() {
        for (YamlValue.Text word : words) {
            String ours = ourWordFor(word.text());
            if (!ours.isEmpty()) {
                throw scope.report.error(word.at(), "write '" + ours + "' in place of " + word.describe());
            }
            if (word.text().matches("[<>=!&|]+") && !OPERATORS.contains(word.text())) {
                throw scope.expected(word, "one of " + String.join(" ", OPERATORS) + " and or not is", "");
            }
        }
        YamlValue.Text whole = join(0, words.size());
        if (words.stream().noneMatch(word -> QuoteMarks.isStraight(word.text()))) {
            QuotedText.requirePaired(whole, "", scope.report);
        }
        Definition<Condition<Object>> definition =
                scope.definitionsOf(ConditionParser.KIND).get(whole.text());
        if (definition != null) {
            return definition.use(whole.at());
        }
        int subject = endOf(0, scope::hasKey);
        int verb = endOf(0, types::containsKey);
        if (subject > 0 && subject >= verb) {
            return about(join(0, subject), subject);
        }
        if (verb == 0) {
            throw unknown();
        }
        TypeSpec<Condition<Object>> type = type(0, verb);
        if (type.afterSubject) {
            throw scope.report.error(whole.at(), "'" + type.name + "' follows its key, as in: " + type.sentence());
        }
        return build(type, new ArrayList<>(), verb);
    }

    private static String ourWordFor(String word) {
        return switch (word) {
            case "&", "&&", "AND" -> "and";
            case "|", "||", "OR" -> "or";
            case "!", "NOT" -> "not";
            case "=" -> "is";
            default -> Typography.operator(word);
        };
    }

    private Condition<Object> about(YamlValue.Text subject, int from) {
        TypedKey key = scope.key(subject, "a key");
        if (from == words.size()) {
            if (key.key() instanceof BoolKey flag) {
                return flag.isTrue();
            }
            throw scope.report.error(
                    subject.at(),
                    subject.describe() + " is " + key.describe() + ", so say what about it, as in: " + subject.text()
                            + " is set");
        }
        String operator = word(from);
        if (OPERATORS.contains(operator)) {
            return compare(key, words.get(from), operator, from + 1);
        }
        boolean is = operator.equals("is");
        boolean not = is && word(from + 1).equals("not");
        int rest = from + (is ? 1 : 0) + (not ? 1 : 0);
        String state = rest + 1 == words.size() ? word(rest) : "";
        if (is && (state.equals("set") || state.equals("unset"))) {
            return state.equals("set") == not ? key.key().isUnset() : key.key().isSet();
        }
        // After "is", a key that has values is compared with one, whatever types are registered.
        boolean comparable = key.values() != null && !(key.key() instanceof PointKey);
        int verb = endOf(rest, name -> types.containsKey(name) && types.get(name).afterSubject);
        if (verb > rest && !(is && comparable && verb == words.size() && key.key() instanceof ObjectKey)) {
            Condition<Object> condition =
                    build(type(rest, verb), new ArrayList<>(Collections.singleton(subject)), verb);
            return not ? Conditions.not(condition) : condition;
        }
        if (is && comparable) {
            return compare(key, words.get(from), not ? "!=" : "==", rest);
        }
        List<String> valid = new ArrayList<>(is ? Arrays.asList("set", "unset") : Arrays.asList("is"));
        types.values().stream().filter(type -> type.afterSubject).forEach(type -> valid.add(type.name));
        throw scope.expected(
                join(rest, words.size()), "something about " + key.describe(), NameHints.hint(word(rest), valid));
    }

    private Condition<Object> compare(TypedKey key, YamlValue.Text written, String operator, int from) {
        YamlValue.Text value = join(from, words.size());
        boolean not = operator.equals("!=");
        boolean equality = not || operator.equals("==");
        ValueSpec<?> values = key.values();
        if (values == null || key.key() instanceof PointKey || !(equality || key.key() instanceof NumberKey)) {
            throw scope.report.error(
                    written.at(),
                    NameHints.quote(key.key().name()) + " is " + key.describe() + ", which cannot be compared with "
                            + operator);
        }
        if (from == words.size()) {
            throw scope.expected(new YamlValue.Nothing(value.at()), "a value to compare with", "");
        }
        if (!(key.key() instanceof ObjectKey) && scope.hasKey(value.text())) {
            throw scope.report.error(
                    value.at(), value.describe() + " is a key, and a key can be compared only with a fixed value");
        }
        if (key.key() instanceof BoolKey flag) {
            return StockValues.BOOLEAN.read(value, scope) == not ? flag.isFalse() : flag.isTrue();
        }
        if (key.key() instanceof NumberKey number && !equality) {
            double limit = StockValues.NUMBER.read(value, scope);
            return switch (operator) {
                case "<" -> number.lessThan(limit);
                case "<=" -> number.atMost(limit);
                case ">" -> number.greaterThan(limit);
                default -> number.atLeast(limit);
            };
        }
        Object operand = values.read(value, scope);
        if (operand instanceof String text && !QuoteMarks.isStraight(word(from))) {
            warnOfMarksIn(text, value.at());
        }
        Condition<Object> equal = key.key() instanceof NumberKey number
                ? number.is(((Number) operand).doubleValue())
                : key.asObjectKey().is(operand);
        return not ? Conditions.not(equal) : equal;
    }

    /** They may be meant, but more often they make a comparison that never holds. */
    private void warnOfMarksIn(String text, FileLocation at) {
        text.codePoints()
                .filter(Invisibles::isDirectionMark)
                .findFirst()
                .ifPresent(mark -> scope.report.warning(
                        at, NameHints.quote(text) + " holds " + Invisibles.describe(mark) + ", which is compared too"));
        if (!text.isEmpty() && QuoteMarks.isOpening(text.charAt(0))) {
            scope.report.warning(
                    at,
                    "the quotes in " + NameHints.quote(text) + " are compared too: delete them, or put straight quotes"
                            + " round the whole value if they belong to it");
        }
    }

    /** Each required parameter takes a key's name or one word, and the last takes all that is left. */
    private Condition<Object> build(TypeSpec<Condition<Object>> type, List<YamlValue.Text> values, int from) {
        List<String> required = type.requiredFields();
        int next = from;
        while (values.size() < required.size() && next < words.size()) {
            int end = values.size() + 1 == required.size()
                    ? words.size()
                    : Math.max(next + 1, endOf(next, scope::hasKey));
            values.add(join(next, end));
            next = end;
        }
        if (values.size() < required.size() || next < words.size()) {
            throw scope.report.error(words.get(0).at(), "'" + type.name + "' is written: " + type.sentence());
        }
        Map<String, YamlValue.Field> fields = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            fields.put(required.get(i), new YamlValue.Field(values.get(i).at(), required.get(i), values.get(i)));
        }
        return new KindReader<>(ConditionParser.KIND, scope, null)
                .build(type, words.get(0).at(), fields);
    }

    private Abandoned unknown() {
        if (OPERATORS.contains(word(1)) && word(0).matches("[-+.\\d]+")) {
            return scope.report.error(words.get(0).at(), "the key comes first in a comparison, as in: health < 0.3");
        }
        Set<String> valid = scope.keyNames();
        valid.addAll(scope.namesOf(ConditionParser.KIND));
        YamlValue.Text typo = words.get(0);
        for (int end = Math.min(words.size(), 3); end > 1; end--) {
            typo = NameHints.nearest(typo.text(), valid) == null
                            && NameHints.nearest(join(0, end).text(), valid) != null
                    ? join(0, end)
                    : typo;
        }
        String stray = NumberHints.ofStray(typo.text());
        return scope.report.error(
                typo.at(),
                "there is no key or condition " + typo.describe()
                        + (stray.isEmpty() ? NameHints.hint(typo.text(), valid) : stray));
    }

    private TypeSpec<Condition<Object>> type(int from, int to) {
        return Objects.requireNonNull(types.get(join(from, to).text()));
    }

    /** The end of the longest known name that starts here; {@code from} if there is none. */
    private int endOf(int from, Predicate<String> known) {
        int end = Math.min(words.size(), from + LONGEST_NAME);
        while (end > from && !known.test(join(from, end).text())) {
            end--;
        }
        return Math.max(from, end);
    }

    private String word(int index) {
        return index < words.size() ? words.get(index).text() : "";
    }

    private YamlValue.Text join(int from, int to) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = from; i < to; i++) {
            String word = word(i);
            text.add(QuoteMarks.isStraight(word) ? word.substring(1, word.length() - 1) : word);
        }
        YamlValue.Text joined =
                new YamlValue.Text(words.get(Math.min(from, words.size() - 1)).at(), text.toString(), false);
        YamlValue.Text inside = QuoteMarks.isStraight(word(from)) ? null : QuotedText.inside(joined);
        return inside == null || scope.keptQuotes.contains(joined.text()) ? joined : inside;
    }
}
