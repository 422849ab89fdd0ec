package clagent.analysis.holder;

import clagent.analysis.heap.Root;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chain of objects whose last, and only that one, belongs to a loader. It starts at a root, or
 * else in another of the loaders that were looked for.
 */
record HeapRoute(
    @Nullable Root root, @Nullable DumpedLoader through, List<Hop> hops, boolean soft) {
  /** An object, and the slot of the one before that refers to it: see {@link Outgoing}. */
  record Hop(int object, int slot) {}
}
