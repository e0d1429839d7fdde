package dev.vigil.combat.internal.token;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.GameTag;
import dev.vigil.combat.token.AttackToken;
import org.jspecify.annotations.Nullable;

/** The settings of an {@link AttackToken}. The wait is in ticks. */
public record RequestSpec(GameTag pool, @Nullable ActorKey target, int cost, long longestWait) {}
