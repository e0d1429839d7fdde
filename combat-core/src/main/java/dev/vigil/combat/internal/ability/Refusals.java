package dev.vigil.combat.internal.ability;

import dev.vigil.agent.internal.util.Text;
import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.internal.spec.AbilitySpec;
import java.util.Arrays;
import java.util.StringJoiner;

/** Puts an {@link AbilityRefusal} into words. */
public final class Refusals {
    private Refusals() {}

    public static String reason(AbilityRefusal refusal) {
        return switch (refusal) {
            case DEAD -> "the fighter is dead";
            case REELING -> "the fighter is staggered or down";
            case BUSY -> "the fighter is using an ability";
            case COOLING_DOWN -> "it is cooling down";
            case CANNOT_PAY -> "the fighter cannot pay for it";
            case LACKS_TAG -> "the fighter lacks a tag that it needs";
            case BLOCKED_BY_TAG -> "the fighter has a tag that blocks it";
            case NO_TARGET -> "the target is dead, gone or unknown";
            case TOO_NEAR -> "the target is too near";
            case TOO_FAR -> "the target is too far";
        };
    }

    /** The reason, with what the ability asks for. */
    static String describe(AbilityRefusal refusal, AbilitySpec ability) {
        StringJoiner detail = new StringJoiner(", ", reason(refusal) + " (", ")").setEmptyValue(reason(refusal));
        switch (refusal) {
            case CANNOT_PAY ->
                Arrays.stream(ability.costs)
                        .forEach(cost -> detail.add(Text.number(cost.size()) + " " + cost.attribute()));
            case LACKS_TAG -> Arrays.stream(ability.needs).forEach(tag -> detail.add(tag.name()));
            case BLOCKED_BY_TAG -> Arrays.stream(ability.blockers).forEach(tag -> detail.add(tag.name()));
            case TOO_NEAR, TOO_FAR ->
                detail.add("range " + Text.number(ability.minRange) + " to " + Text.number(ability.maxRange));
            default -> {}
        }
        return detail.toString();
    }
}
