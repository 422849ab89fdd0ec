/**
 * What holds a loader in a heap dump: the shortest path from a root, folded for a reader, with the
 * reference to cut and the kind of holder. It reads names from the heap, and no other value.
 */
@NullMarked
package clagent.analysis.holder;

import org.jspecify.annotations.NullMarked;
