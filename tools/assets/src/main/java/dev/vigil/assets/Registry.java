package dev.vigil.assets;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Score;
import dev.vigil.assets.internal.schema.ReferenceWriter;
import dev.vigil.assets.internal.schema.SchemaWriter;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.TypedKey;
import dev.vigil.assets.internal.vocabulary.PlaceVocabulary;
import dev.vigil.assets.internal.vocabulary.StockVocabulary;
import dev.vigil.combat.Heuristic;
import dev.vigil.movement.Route;
import dev.vigil.utility.Candidates;
import dev.vigil.utility.Consideration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The words that files may use: the stock types, and the game's own types and keys. A file can reach nothing else. Fill it
 * on one thread before loading; loads then only read it.
 *
 * @param <P> the class of pawn that the loaded behaviors run on
 */
public final class Registry<P> {
    final TypeTable table = StockVocabulary.newTable();

    private Registry() {}

    /** A registry of every stock type. A game's type replaces a stock one of the same kind and name. */
    public static <P> Registry<P> standard() {
        return new Registry<>();
    }

    /** Starts to declare a type of any kind. {@code doc} is a sentence or two for designers. */
    public <T> Declaration<T> type(Kind<T> kind, String name, String doc) {
        return new Declaration<>(table.type(kind.kind(), name, doc));
    }

    /** Starts to declare a behavior, which may need the pawn. */
    public Declaration<Behavior<? super P>> behavior(String name, String doc) {
        return forPawn(Kinds.BEHAVIOR, name, doc);
    }

    /** Starts to declare a condition, which may need the pawn. */
    public Declaration<Condition<? super P>> condition(String name, String doc) {
        return forPawn(Kinds.CONDITION, name, doc);
    }

    /** Starts to declare a score, which may need the pawn. */
    public Declaration<Score<? super P>> score(String name, String doc) {
        return forPawn(Kinds.SCORE, name, doc);
    }

    /** Lets files name a route that each pawn brings along. The function gives null for a pawn that has none. */
    public Registry<P> route(String name, String doc, Function<? super P, @Nullable Route> route) {
        forPawn(new Kind<>(PlaceVocabulary.ROUTE), name, doc).is(route);
        return this;
    }

    /** Starts to declare a consideration, which may need the pawn. */
    public Declaration<Consideration<? super P>> consideration(String name, String doc) {
        return forPawn(UtilityKinds.CONSIDERATION, name, doc);
    }

    /** Starts to declare the candidates of a utility action, which may need the pawn. */
    public Declaration<Candidates<? super P, AiActor>> candidates(String name, String doc) {
        return forPawn(UtilityKinds.CANDIDATES, name, doc);
    }

    /** Starts to declare a heuristic for choosing an ability, which may need the pawn. */
    public Declaration<Heuristic<? super P>> heuristic(String name, String doc) {
        return forPawn(CombatKinds.HEURISTIC, name, doc);
    }

    /** For a kind that is typed for any pawn. What a load builds from it is only ever given out for a P. */
    @SuppressWarnings("unchecked")
    private <T> Declaration<T> forPawn(Kind<?> kind, String name, String doc) {
        return type((Kind<T>) kind, name, doc);
    }

    /** Lets files use one of the game's keys, under its own name, without declaring it. */
    public Registry<P> key(Key key, String doc) {
        return add(TypedKey.of(key, doc));
    }

    /** As {@link #key(Key, String)}, and lets files write and compare its values, such as {@link ValueTypes#oneOf} an enum. */
    public <T> Registry<P> key(ObjectKey<T> key, ValueType<T> values, String doc) {
        return add(new TypedKey(key, values.spec, doc));
    }

    /** A JSON Schema (draft 7) of the files that this registry can read, with which an editor completes and checks them. */
    public String schema() {
        return SchemaWriter.of(table);
    }

    /** A page of Markdown that lists every type and key, with its parameters. */
    public String reference() {
        return ReferenceWriter.of(table);
    }

    private Registry<P> add(TypedKey key) {
        table.addKey(key);
        return this;
    }
}
