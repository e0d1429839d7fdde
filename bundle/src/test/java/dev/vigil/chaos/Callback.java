package dev.vigil.chaos;

/** Each kind of code that a game hands to Vigil. */
enum Callback {
    ENTER(true),
    TICK(true),
    EXIT(true),
    RESTORED(true),
    LEASE(true),
    SERVICE(true),
    ANIMATION(true),
    EXECUTE(true),
    QUERY_RESULT(true),
    MOVER(true),
    OBSERVER(true),
    TRACE_LISTENER(true),
    SENSE_LISTENER(true),
    TOKEN_LISTENER(true),
    HIT_LISTENER(true),
    ABILITY_LISTENER(true),
    PROJECTILE_LISTENER(true),
    EFFECT_LISTENER(true),
    DEATH_LISTENER(true),
    WORLD_LISTENER(true),
    ERROR_HANDLER(true),
    SYSTEM_PHASE(true),
    SYSTEM_NOTICE(true),
    SUPPLIER(false),
    CONDITION(false),
    STATE_SCORE(false),
    CONSIDERATION(false),
    CANDIDATES(false),
    HEURISTIC(false),
    TOKEN_SCORE(false),
    TARGET_CHOICE(false),
    GENERATOR(false),
    QUERY_TEST(false),
    POSE_READER(false),
    POSE_WRITER(false),
    SOCKET(false),
    SIGHT_OCCLUSION(false),
    QUERY_OCCLUSION(false),
    COMBAT_OCCLUSION(false),
    ACOUSTICS(false),
    SENSE_PROBE(false),
    ZONE_SHAPE(false),
    AREA(false),
    ROUTE(false);

    /** The others answer a question, and must leave the world alone. */
    final boolean mayChangeTheWorld;

    Callback(boolean mayChangeTheWorld) {
        this.mayChangeTheWorld = mayChangeTheWorld;
    }
}
