package dev.vigil.assets;

import dev.vigil.assets.internal.load.FileLoad;
import java.util.List;
import java.util.Objects;

/** Reads behavior files, in YAML or JSON. It keeps nothing between two loads. */
public final class BehaviorLoader<P> {
    final Registry<P> registry;
    private final Resolver resolver;

    public BehaviorLoader(Registry<P> registry, Resolver resolver) {
        this.registry = Objects.requireNonNull(registry, "registry");
        this.resolver = Objects.requireNonNull(resolver, "resolver");
    }

    /**
     * Builds a file, with those that it includes.
     *
     * @param path from the resolver's root, with / between its parts
     * @throws BehaviorFileException with every error, if there is any, as for a file that cannot be read
     */
    public BehaviorFile<P> load(String path) {
        return BehaviorFile.read(newLoad(), path);
    }

    /** The errors and warnings of a file, in order of file and line. */
    public List<Problem> check(String path) {
        try {
            return load(path).warnings();
        } catch (BehaviorFileException refused) {
            return refused.problems();
        }
    }

    /**
     * Loads a file so that it can be edited while the game runs.
     *
     * @throws BehaviorFileException with every error, or if the file has nothing to run
     */
    public LiveBehavior<P> live(String path) {
        return new LiveBehavior<>(this, path);
    }

    FileLoad newLoad() {
        return new FileLoad(registry.table, resolver);
    }
}
