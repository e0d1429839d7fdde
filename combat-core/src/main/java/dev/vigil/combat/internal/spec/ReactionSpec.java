package dev.vigil.combat.internal.spec;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.Reactions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The settings of a fighter's {@link Reactions}, compared by value. */
public final class ReactionSpec {
    /** Keeps rounding, as in 1 - 0.34, from moving a value across a limit. */
    public static final double ROUNDING = 1e-9;

    public double blockBelow = -0.8;
    public double knockdownBelow = 0.33;
    public double flinchAbove = 0.66;
    public double staggerSeconds = 0.6;
    public double staggerDistance = 1;
    public double knockdownSeconds = 2;
    public double knockdownDistance = 2.5;
    public double pushSeconds = 0.25;
    public double graceSeconds = 1;
    public double limitSeconds = 4;

    public ReactionSpec copy() {
        return of(numbers());
    }

    public boolean blocks(double dot) {
        return dot < blockBelow - ROUNDING;
    }

    public Reaction at(double poiseFraction) {
        if (poiseFraction > flinchAbove + ROUNDING) {
            return Reaction.FLINCH;
        }
        return poiseFraction < knockdownBelow - ROUNDING ? Reaction.KNOCKDOWN : Reaction.STAGGER;
    }

    public double distance(Reaction reaction) {
        return reaction == Reaction.STAGGER ? staggerDistance : reaction == Reaction.KNOCKDOWN ? knockdownDistance : 0;
    }

    private double[] numbers() {
        return new double[] {
            blockBelow,
            knockdownBelow,
            flinchAbove,
            staggerSeconds,
            staggerDistance,
            knockdownSeconds,
            knockdownDistance,
            pushSeconds,
            graceSeconds,
            limitSeconds
        };
    }

    private static ReactionSpec of(double[] numbers) {
        ReactionSpec spec = new ReactionSpec();
        spec.blockBelow = numbers[0];
        spec.knockdownBelow = numbers[1];
        spec.flinchAbove = numbers[2];
        spec.staggerSeconds = numbers[3];
        spec.staggerDistance = numbers[4];
        spec.knockdownSeconds = numbers[5];
        spec.knockdownDistance = numbers[6];
        spec.pushSeconds = numbers[7];
        spec.graceSeconds = numbers[8];
        spec.limitSeconds = numbers[9];
        return spec;
    }

    void save(SnapshotWriter out) {
        Arrays.stream(numbers()).forEach(out::writeDouble);
    }

    static ReactionSpec load(SnapshotReader in) {
        double[] numbers = new ReactionSpec().numbers();
        Arrays.setAll(numbers, unused -> in.readDouble());
        ReactionSpec spec = of(numbers);
        in.require(Arrays.stream(numbers).allMatch(Double::isFinite) && spec.isInRange(), "reactions");
        return spec;
    }

    private boolean isInRange() {
        boolean limits =
                Math.abs(blockBelow) <= 1 && 0 <= knockdownBelow && knockdownBelow <= flinchAbove && flinchAbove <= 1;
        boolean times =
                staggerSeconds > 0 && knockdownSeconds > 0 && pushSeconds > 0 && graceSeconds >= 0 && limitSeconds > 0;
        return limits && times && staggerDistance >= 0 && knockdownDistance >= 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReactionSpec spec && Arrays.equals(numbers(), spec.numbers());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers());
    }
}
