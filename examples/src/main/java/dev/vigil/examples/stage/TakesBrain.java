package dev.vigil.examples.stage;

import dev.vigil.assets.BehaviorFile;
import dev.vigil.assets.Registry;

/**
 * An example whose cast can run a behavior file in place of its Java behavior.
 *
 * @param <P> the class of the cast's pawns
 */
public interface TakesBrain<P> extends Example {
    /** The stock types, with those that this example adds. */
    Registry<P> registry();

    /** The same example with another brain. It stages its scene at the same site, so that runs can be compared. */
    Example withBrain(BehaviorFile<P> brain);
}
