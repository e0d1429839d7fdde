package dev.vigil.combat.internal.spec;

import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.combat.Ability;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The abilities, effects and hazards that one world knows, by name and in the order in which they were listed. */
public final class Catalog {
    private final Map<String, AbilitySpec> abilities = new LinkedHashMap<>();
    private final Map<String, EffectSpec> effects = new LinkedHashMap<>();
    private final Map<String, HazardSpec> hazards = new LinkedHashMap<>();
    private final Set<String> mistakes = new LinkedHashSet<>();

    public void add(AbilitySpec ability) {
        unique("abilities", ability, abilities.putIfAbsent(ability.name(), ability));
        for (AbilitySpec.Step step : ability.steps) {
            for (EffectSpec effect : step.strike().effects) {
                add(effect);
            }
        }
    }

    public void add(EffectSpec effect) {
        unique("effects", effect, effects.putIfAbsent(effect.name, effect));
        if (effect.isInstant() && effect.grants.length > 0) {
            mistakes.add(grantsNothing(effect));
        }
    }

    public void add(HazardSpec hazard) {
        unique("hazards", hazard, hazards.putIfAbsent(hazard.name, hazard));
        add(hazard.effect);
    }

    private void unique(String kind, Object added, @Nullable Object earlier) {
        if (earlier != null && earlier != added) {
            mistakes.add("two " + kind + " are named '" + added + "': rename one");
        }
    }

    /** Throws with every mistake at once, given the names of the sockets that the game supplies. */
    public void check(Collection<String> sockets) {
        for (AbilitySpec ability : abilities()) {
            for (String socket : ability.sockets) {
                if (!sockets.contains(socket)) {
                    mistakes.add("ability '" + ability + "' names the unknown socket '" + socket + "'"
                            + hint(socket, sockets) + ": supply it with Combat.socket");
                }
            }
        }
        if (!mistakes.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", mistakes));
        }
    }

    public void declareTo(SystemSetup setup) {
        abilities().forEach(ability -> setup.setting("ability '" + ability + "'", ability.settings()));
        effects.values().forEach(effect -> setup.setting("effect '" + effect + "'", effect.settings()));
        hazards.values().forEach(hazard -> setup.setting("hazard '" + hazard + "'", hazard.settings()));
    }

    public Collection<AbilitySpec> abilities() {
        return abilities.values();
    }

    public boolean knows(AbilitySpec ability) {
        return abilities.get(ability.name()) == ability;
    }

    public AbilitySpec ability(String name) {
        return find("ability", "abilities", abilities, name);
    }

    EffectSpec effect(String name) {
        return find("effect", "effects", effects, name);
    }

    HazardSpec hazard(String name) {
        return find("hazard", "hazards", hazards, name);
    }

    /** The settings of an ability. It throws unless that same object was listed. */
    public AbilitySpec require(Ability ability) {
        AbilitySpec listed = abilities.get(Require.notNull("ability", ability).name());
        if (listed == null || listed.definition != ability) {
            throw unknown("ability", "abilities", abilities, ability.name());
        }
        return listed;
    }

    /** An instant effect is never saved, so it need not be listed. */
    public EffectSpec require(EffectSpec effect) {
        if (effect.isInstant() && effect.grants.length > 0) {
            throw new IllegalArgumentException(grantsNothing(effect));
        } else if (!effect.isInstant() && effects.get(effect.name) != effect) {
            throw unknown("effect", "effects", effects, effect.name);
        }
        return effect;
    }

    public StrikeSpec require(StrikeSpec strike) {
        for (EffectSpec effect : strike.effects) {
            require(effect);
        }
        return strike;
    }

    public HazardSpec require(HazardSpec hazard) {
        if (hazards.get(hazard.name) != hazard) {
            throw unknown("hazard", "hazards", hazards, hazard.name);
        }
        return hazard;
    }

    private static <T> T find(String kind, String method, Map<String, T> known, String name) {
        T found = known.get(name);
        if (found == null) {
            throw unknown(kind, method, known, name);
        }
        return found;
    }

    private static IllegalArgumentException unknown(String kind, String method, Map<String, ?> known, String name) {
        return new IllegalArgumentException(
                "unknown " + kind + " '" + name + "'" + hint(name, known.keySet()) + ": list it in Combat." + method);
    }

    private static String hint(String name, Collection<String> known) {
        String nearest = Text.nearest(name, known);
        if (name.equals(nearest)) {
            return " (another of that name is known: each setting makes a copy, so keep the last one in a constant)";
        }
        return nearest == null ? "" : " (the nearest is '" + nearest + "')";
    }

    private static String grantsNothing(EffectSpec effect) {
        return "effect '" + effect + "' grants a tag but is instant: give it a duration with lasting(...)";
    }
}
