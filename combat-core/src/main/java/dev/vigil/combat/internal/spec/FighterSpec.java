package dev.vigil.combat.internal.spec;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.GameAttribute;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Fighter}. A snapshot holds them whole, so they are compared by value. */
public record FighterSpec(
        List<AttributeSpec> attributes, double radius, double height, ReactionSpec reactions, AfterDeath afterDeath) {

    public @Nullable AttributeSpec find(GameAttribute attribute) {
        return attributes.stream()
                .filter(own -> own.attribute().equals(attribute))
                .findFirst()
                .orElse(null);
    }

    public FighterSpec withAttributes(List<AttributeSpec> others) {
        return new FighterSpec(others, radius, height, reactions, afterDeath);
    }

    void save(SnapshotWriter out) {
        out.writeDouble(radius);
        out.writeDouble(height);
        reactions.save(out);
        out.writeEnum(afterDeath);
        out.writeInt(attributes.size());
        attributes.forEach(attribute -> attribute.save(out));
    }

    static FighterSpec load(SnapshotReader in) {
        double radius = in.readDouble();
        double height = in.readDouble();
        in.require(radius > 0 && Double.isFinite(radius) && height >= 0 && Double.isFinite(height), "body");
        ReactionSpec reactions = ReactionSpec.load(in);
        AfterDeath afterDeath = in.readEnum(AfterDeath.values());
        List<AttributeSpec> attributes = new ArrayList<>();
        Set<GameAttribute> seen = new HashSet<>();
        for (int count = in.readCount(); count > 0; count--) {
            AttributeSpec attribute = AttributeSpec.load(in);
            in.require(seen.add(attribute.attribute()), "attribute");
            attributes.add(attribute);
        }
        return new FighterSpec(attributes, radius, height, reactions, afterDeath);
    }
}
