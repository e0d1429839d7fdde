package dev.vigil.assets.internal.load;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.Trait;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.assets.internal.vocabulary.StockKinds;
import dev.vigil.combat.Combat;
import dev.vigil.combat.Fighter;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Perception;
import dev.vigil.perception.SenseTrait;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a file's traits. An agent has one of each sort, so a second would silently replace the first. */
public final class TraitList {
    private TraitList() {}

    static List<Trait> read(YamlValue list, FileScope scope) {
        Map<String, FileLocation> sorts = new HashMap<>();
        ValueSpec<Trait> once = ValueSpec.of(StockKinds.TRAIT.toString(), StockKinds.TRAIT::schema, (item, in) -> {
            Trait trait = StockKinds.TRAIT.read(item, in);
            String sort = sortOf(trait);
            FileLocation first = sort == null ? null : sorts.putIfAbsent(sort, item.at());
            if (first != null) {
                throw in.report.error(
                        item.at(), "this would replace the trait on line " + first.line() + ": keep one of the two");
            }
            return trait;
        });
        return once.readList(list, scope);
    }

    /** The earlier traits that none of the later ones replaces, by name. Those of the game's are left out. */
    public static Map<String, Trait> dropped(List<Trait> earlier, List<Trait> later) {
        Map<String, Trait> dropped = new LinkedHashMap<>();
        for (Trait trait : earlier) {
            String sort = sortOf(trait);
            if (sort != null && later.stream().noneMatch(other -> sort.equals(sortOf(other)))) {
                dropped.put(sort, trait);
            }
        }
        return dropped;
    }

    public static List<Trait> ofGame(List<Trait> traits) {
        return traits.stream().filter(trait -> sortOf(trait) == null).collect(Collectors.toList());
    }

    /** Throws if a stock trait's system is missing from the agent's world. */
    public static void requireSystem(Trait trait, Agent<?> agent) {
        Class<? extends AiSystem> system =
                trait instanceof Walk ? Movement.class : trait instanceof Fighter ? Combat.class : Perception.class;
        String sort = sortOf(trait);
        if (sort != null && !agent.world().hasSystem(system)) {
            throw new IllegalStateException(
                    sort + " needs the " + system.getSimpleName() + " system, which this world was built without");
        }
    }

    /** As a message names it. Null for a trait of the game's, which may well add up. */
    private static @Nullable String sortOf(Trait trait) {
        if (trait instanceof SenseTrait<?> sense) {
            return "the sense " + NameHints.quote(sense.sense().name());
        }
        if (trait instanceof Walk) {
            return "'walk'";
        }
        return trait instanceof Fighter ? "'fighter'" : null;
    }
}
