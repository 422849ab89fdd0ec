package clagent.watch;

import clagent.format.event.WaitKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread that waits, with no time limit, for something that another has.
 *
 * @param owners the one that has it; or several that may, all of which wait for one class
 * @param type the class that it waits for, if it is one
 */
record WaitEdge(
    Actor waiter, List<Actor> owners, WaitKind kind, String target, @Nullable Class<?> type) {

  Actor owner() {
    return owners.get(0);
  }

  /** A thread that joins another, or asks for its result, has chosen to wait. */
  boolean holdsUp() {
    return kind != WaitKind.THREAD && kind != WaitKind.TASK;
  }
}
