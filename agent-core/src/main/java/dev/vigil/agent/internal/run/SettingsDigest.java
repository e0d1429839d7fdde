package dev.vigil.agent.internal.run;

import dev.vigil.agent.Condition;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.util.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sums up settings, so that a restore can tell whether they are the saved ones. Plain values go into a hash that is the same
 * in every process. Any other object, such as a lambda, cannot be looked into, and is only listed.
 */
public final class SettingsDigest {
    /** What {@code Object.toString} gives, which differs from one process to the next. */
    private static final Pattern ADDRESS = Pattern.compile("[^\\s(\\[]+@[0-9a-f]+");

    public final List<Object> opaque = new ArrayList<>();
    public long hash;

    private final RunAccess access;

    public SettingsDigest(RunAccess access) {
        this.access = access;
    }

    public SettingsDigest add(@Nullable Object value) {
        if (value == null || value instanceof Boolean || value instanceof GameTag || value instanceof Faction) {
            addText(String.valueOf(value));
        } else if (value instanceof String text) {
            addText(text.indexOf('@') < 0 ? text : ADDRESS.matcher(text).replaceAll("@"));
        } else if (value instanceof Enum<?> constant) {
            addText(constant.name());
        } else if (value instanceof Number number) {
            // Whatever its class, since a key may change between int and number.
            hash = Hashing.fold(hash, Board.bits(number.doubleValue()));
        } else if (value instanceof Vec point) {
            add(point.x).add(point.y).add(point.z);
        } else if (value instanceof Key key) {
            add(key.name()).add(access.specOf(key).fallback());
        } else if (value instanceof Condition<?> condition) {
            add(access.settingsOf(condition));
        } else if (value instanceof double[] numbers) {
            add(numbers.length);
            Arrays.stream(numbers).forEach(this::add);
        } else if (value instanceof Object[] values) {
            add(Arrays.asList(values));
        } else if (value instanceof List<?> values) {
            add(values.size());
            values.forEach(this::add);
        } else {
            opaque.add(value);
        }
        return this;
    }

    private void addText(String text) {
        hash = Hashing.fold(hash, text);
    }
}
