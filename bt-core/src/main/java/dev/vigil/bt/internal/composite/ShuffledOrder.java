package dev.vigil.bt.internal.composite;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Slot;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.agent.internal.util.Hashing;
import java.util.Arrays;

/** An order of children, drawn on entry. Only its seed is kept for each agent; the order is worked out again from that. */
public final class ShuffledOrder {
    private final double[] weights;
    private final Slot.OfLong seed;

    ShuffledOrder(Assembly<?> assembly, double[] weights) {
        this.weights = weights;
        this.seed = assembly.perRun().longSlot();
        assembly.structure(
                Arrays.stream(weights).mapToLong(Double::doubleToLongBits).reduce(0, Hashing::fold) + "");
    }

    public static double[] even(int count) {
        double[] weights = new double[count];
        Arrays.fill(weights, 1);
        return weights;
    }

    static int[] asWritten(int count) {
        int[] order = new int[count];
        Arrays.setAll(order, i -> i);
        return order;
    }

    void draw(TaskContext<?> context) {
        seed.set(context, (long) (context.roll() * 0x1p53));
    }

    /** Fills {@code order} with the indexes of the children, in the order of the present run. */
    void arrange(TaskContext<?> context, int[] order) {
        arrange(seed.get(context), order);
    }

    /** The order of a run that was saved. */
    int[] arranged(SavedSlots saved) {
        int[] order = new int[weights.length];
        arrange(saved.get(seed), order);
        return order;
    }

    private void arrange(long drawn, int[] order) {
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        for (int place = 0; place < order.length - 1; place++) {
            // Summed anew, since taking a large weight from a total leaves nothing of the small ones.
            double total = 0;
            for (int i = place; i < order.length; i++) {
                total += weights[order[i]];
            }
            double rest = total * Hashing.unit(Hashing.fold(drawn, place));
            int pick = place;
            while (pick < order.length - 1 && (rest -= weights[order[pick]]) >= 0) {
                pick++;
            }
            int chosen = order[pick];
            order[pick] = order[place];
            order[place] = chosen;
        }
    }
}
