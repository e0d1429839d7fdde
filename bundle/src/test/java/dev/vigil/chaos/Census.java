package dev.vigil.chaos;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;

/** Counts all that a world retains, by the field that holds it: one for each object, and one for each cell of a table. */
final class Census {
    private record Found(Object object, String holder) {}

    private final Map<String, Integer> sizes = new TreeMap<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Found> unvisited = new ArrayDeque<>();
    private final Deque<Found> gone = new ArrayDeque<>();
    private boolean counting = true;

    private Census() {}

    static Map<String, Integer> of(AiWorld world) {
        Census census = new Census();
        census.reach(world, "the world");
        census.visitAll(census.unvisited);
        // Scratch buffers keep a few dozen who are gone. Their number counts, and not what each still carries.
        census.counting = false;
        while (!census.gone.isEmpty()) {
            census.visitAll(census.gone);
            census.visitAll(census.unvisited);
        }
        return census.sizes;
    }

    private void visitAll(Deque<Found> queue) {
        while (!queue.isEmpty()) {
            Found next = queue.remove();
            visit(next.object, next.holder);
        }
    }

    private void count(String holder, int size) {
        if (counting) {
            sizes.merge(holder, size, Integer::sum);
        }
    }

    private void reach(Object object, String holder) {
        if (object == null || !seen.add(object)) {
            return;
        }
        if ((object instanceof AiActor actor && actor.isRemoved())
                || (object instanceof Agent<?> agent && !agent.isActive())) {
            sizes.merge("gone, and kept by " + holder, 1, Integer::sum);
            gone.add(new Found(object, holder));
        } else {
            unvisited.add(new Found(object, holder));
        }
    }

    private void visit(Object object, String holder) {
        if (object instanceof WeakHashMap<?, ?>) {
            // What is in it goes with its keys, which the world does not retain.
            return;
        }
        if (object instanceof Object[] array) {
            visitCells(Arrays.asList(array), holder);
        } else if (object instanceof Collection<?> collection) {
            visitCells(collection, holder);
        } else if (object instanceof Map<?, ?> map) {
            visitCells(map.keySet(), holder);
            visitCells(map.values(), holder);
        } else if (object instanceof BitSet bits) {
            count(holder, bits.size() / Long.SIZE);
        } else if (object.getClass().isArray()) {
            count(holder, Array.getLength(object));
        } else if (isVigils(object.getClass())) {
            visitFields(object);
        }
    }

    private void visitCells(Collection<?> cells, String holder) {
        count(holder, cells.size());
        cells.forEach(cell -> reach(cell, holder));
    }

    private void visitFields(Object object) {
        count(object.getClass().getName(), 1);
        for (Class<?> type = object.getClass(); isVigils(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) {
                    reach(read(field, object), type.getName() + "." + field.getName());
                }
            }
        }
    }

    private static Object read(Field field, Object object) {
        try {
            field.setAccessible(true);
            return field.get(object);
        } catch (IllegalAccessException refused) {
            throw new LinkageError(field + " cannot be read", refused);
        }
    }

    private static boolean isVigils(Class<?> type) {
        return type.getName().startsWith("dev.vigil.") && !type.getPackage().equals(Census.class.getPackage());
    }
}
