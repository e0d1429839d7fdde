package dev.vigil.combat;

import dev.vigil.agent.internal.Text;
import java.util.Arrays;
import java.util.StringJoiner;

/** Why an ability cannot start. */
public enum AbilityRefusal {
    DEAD("the fighter is dead"),
    REELING("the fighter is staggered or down"),
    BUSY("the fighter is using an ability"),
    COOLING_DOWN("it is cooling down"),
    CANNOT_PAY("the fighter cannot pay for it"),
    LACKS_TAG("the fighter lacks a tag that it needs"),
    BLOCKED_BY_TAG("the fighter has a tag that blocks it"),
    /** The target is dead or removed, or the agent does not know where it is. */
    NO_TARGET("the target is dead, gone or unknown"),
    TOO_NEAR("the target is too near"),
    TOO_FAR("the target is too far");

    final String reason;

    AbilityRefusal(String reason) {
        this.reason = reason;
    }

    /** The reason, with what the ability asks for. */
    String describe(Ability ability) {
        StringJoiner detail = new StringJoiner(", ", reason + " (", ")").setEmptyValue(reason);
        switch (this) {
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
