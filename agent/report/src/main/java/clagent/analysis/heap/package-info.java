/**
 * A heap dump as a graph of objects. Shark parses the records; the index lies in mapped temporary
 * files, so that a dump may be far larger than this JVM's heap.
 */
@NullMarked
package clagent.analysis.heap;

import org.jspecify.annotations.NullMarked;
