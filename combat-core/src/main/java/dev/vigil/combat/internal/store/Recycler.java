package dev.vigil.combat.internal.store;

import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A world's spare objects of one kind. It grows by a quarter at a time, so that few new peaks of a fight allocate. */
public final class Recycler<T> {
    private static final int LEAST_BATCH = 8;

    private final Supplier<T> factory;
    private final Consumer<T> wipe;
    private final ArrayList<T> spare = new ArrayList<>();
    private final ArrayList<T> heldBack = new ArrayList<>();
    private boolean holding;
    private int made;

    public Recycler(Supplier<T> factory) {
        this(factory, unused -> {});
    }

    /** {@code wipe} makes an object let go of what it points at. */
    public Recycler(Supplier<T> factory, Consumer<T> wipe) {
        this.factory = factory;
        this.wipe = wipe;
    }

    public T take() {
        if (spare.isEmpty()) {
            int batch = Math.max(LEAST_BATCH, made / 4);
            made += batch;
            spare.ensureCapacity(made);
            for (int i = 0; i < batch; i++) {
                spare.add(factory.get());
            }
        }
        return spare.remove(spare.size() - 1);
    }

    /** How many can be taken before it must make more. */
    public int spareCount() {
        return spare.size();
    }

    public void giveBack(T object) {
        if (holding) {
            heldBack.add(object);
        } else {
            wipe.accept(object);
            spare.add(object);
        }
    }

    /** Leaves what is given back as it is until {@link #stopHolding}, for a pass that calls the game while it points at them. */
    public void startHolding() {
        holding = true;
        heldBack.ensureCapacity(made);
    }

    public void stopHolding() {
        holding = false;
        while (!heldBack.isEmpty()) {
            giveBack(heldBack.remove(heldBack.size() - 1));
        }
    }

    /** Lets go of the spare objects. */
    public void clear() {
        made = 0;
        spare.clear();
        spare.trimToSize();
        heldBack.trimToSize();
    }
}
