package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The abilities, effects, hazards and sockets that one world knows. */
final class Catalog {
    private record Socket(String name, Class<?> pawns, BiConsumer<Object, SocketPose> reader) {}

    final List<Ability> abilities = new ArrayList<>();
    final Map<String, Hazard> hazards = new LinkedHashMap<>();

    private final Map<String, Integer> abilityNumbers = new LinkedHashMap<>();
    private final Map<String, Effect> effects = new LinkedHashMap<>();
    private final List<Socket> sockets = new ArrayList<>();
    private final Set<String> mistakes = new LinkedHashSet<>();

    void add(Ability ability) {
        Integer number = abilityNumbers.putIfAbsent(ability.name(), abilities.size());
        if (number == null) {
            abilities.add(ability);
        }
        unique("abilities", ability, number == null ? null : abilities.get(number));
        for (Ability.Step step : ability.steps) {
            for (Effect effect : step.strike().effects) {
                add(effect);
            }
        }
    }

    void add(Effect effect) {
        unique("effects", effect, effects.putIfAbsent(effect.name, effect));
        if (effect.isInstant() && effect.grants.length > 0) {
            mistakes.add(grantsNothing(effect));
        }
    }

    private static String grantsNothing(Effect effect) {
        return "effect '" + effect + "' grants a tag but is instant: give it a duration with lasting(...)";
    }

    void add(Hazard hazard) {
        unique("hazards", hazard, hazards.putIfAbsent(hazard.name, hazard));
        add(hazard.effect);
    }

    void addSocket(String name, Class<?> pawns, BiConsumer<Object, SocketPose> reader) {
        sockets.add(new Socket(name, pawns, reader));
    }

    private void unique(String kind, Object added, @Nullable Object earlier) {
        if (earlier != null && earlier != added) {
            mistakes.add("two " + kind + " are named '" + added + "': rename one");
        }
    }

    /** Throws with every mistake at once. */
    void check() {
        Set<String> names = new LinkedHashSet<>();
        sockets.forEach(socket -> names.add(socket.name));
        for (Ability ability : abilities) {
            for (String socket : ability.sockets) {
                if (!names.contains(socket)) {
                    mistakes.add("ability '" + ability + "' names the unknown socket '" + socket + "'"
                            + hint(socket, names) + ": supply it with Combat.socket");
                }
            }
        }
        if (!mistakes.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", mistakes));
        }
    }

    private static String hint(String name, Collection<String> known) {
        String nearest = Text.nearest(name, known);
        if (name.equals(nearest)) {
            return " (another of that name is known: each setting makes a copy, so keep the last one in a constant)";
        }
        return nearest == null ? "" : " (the nearest is '" + nearest + "')";
    }

    private static String unknown(String kind, String name, Collection<String> known, String method) {
        return "unknown " + kind + " '" + name + "'" + hint(name, known) + ": list it in Combat." + method;
    }

    void declareTo(SystemSetup setup) {
        abilities.forEach(ability -> setup.setting("ability '" + ability + "'", ability.settings()));
        effects.values().forEach(effect -> setup.setting("effect '" + effect + "'", effect.settings()));
        hazards.values().forEach(hazard -> setup.setting("hazard '" + hazard + "'", hazard.settings()));
    }

    boolean knows(Ability ability) {
        Integer number = abilityNumbers.get(ability.name());
        return number != null && abilities.get(number) == ability;
    }

    int number(Ability ability) {
        Integer number = abilityNumbers.get(Require.notNull("ability", ability).name());
        if (number == null || abilities.get(number) != ability) {
            throw new IllegalArgumentException(
                    unknown("ability", ability.name(), abilityNumbers.keySet(), "abilities"));
        }
        return number;
    }

    Ability ability(String name) {
        Integer number = abilityNumbers.get(name);
        if (number == null) {
            throw new IllegalArgumentException(unknown("ability", name, abilityNumbers.keySet(), "abilities"));
        }
        return abilities.get(number);
    }

    Effect effect(String name) {
        return find("effect", effects, name);
    }

    Hazard hazard(String name) {
        return find("hazard", hazards, name);
    }

    private static <T> T find(String kind, Map<String, T> known, String name) {
        T found = known.get(name);
        if (found == null) {
            throw new IllegalArgumentException(unknown(kind, name, known.keySet(), kind + "s"));
        }
        return found;
    }

    /** An instant effect is never saved, so it need not be listed. */
    void require(Effect effect) {
        if (Require.notNull("effect", effect).isInstant()) {
            if (effect.grants.length > 0) {
                throw new IllegalArgumentException(grantsNothing(effect));
            }
        } else if (effects.get(effect.name) != effect) {
            throw new IllegalArgumentException(unknown("effect", effect.name, effects.keySet(), "effects"));
        }
    }

    void require(Hazard hazard) {
        if (hazards.get(Require.notNull("hazard", hazard).name) != hazard) {
            throw new IllegalArgumentException(unknown("hazard", hazard.name, hazards.keySet(), "hazards"));
        }
    }

    boolean hasSocket(AiActor actor, String name) {
        return socket(actor, name) != null;
    }

    private @Nullable Socket socket(AiActor actor, String name) {
        for (int i = 0; i < sockets.size(); i++) {
            if (sockets.get(i).name.equals(name) && sockets.get(i).pawns.isInstance(actor.pawn())) {
                return sockets.get(i);
            }
        }
        return null;
    }

    SocketPose read(AiActor actor, String name, SocketPose out) {
        Socket socket = socket(actor, name);
        if (socket == null) {
            throw new IllegalArgumentException(
                    actor + " has no socket '" + name + "': supply it with Combat.socket for "
                            + actor.pawn().getClass().getName());
        }
        socket.reader.accept(actor.pawn(), out.at(0, 0, 0).rotation(0, 0, 0, 1));
        double length = out.rotation.length();
        if (!Double.isFinite(out.position.length() + length) || length == 0) {
            throw new IllegalStateException(
                    "socket '" + name + "' of " + actor + " has a pose that is not finite, or a rotation of length 0");
        }
        return out;
    }
}
