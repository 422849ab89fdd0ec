package clagent.format.waits;

import clagent.format.event.WaitKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread that waits, with no time limit, for something that another has.
 *
 * @param <W> what stands for a thread
 * @param <C> what stands for a class
 * @param owners the one that has it; or several that may, all of which wait for one class
 * @param type the class that it waits for, if it is one
 * @param onLoader whether it is a loader's lock: see {@link LoaderLocks}
 */
public record WaitEdge<W, C>(
    W waiter, List<W> owners, WaitKind kind, String target, @Nullable C type, boolean onLoader) {

  public W owner() {
    return owners.get(0);
  }

  /** A thread that joins another, or asks for its result, has chosen to wait. */
  public boolean holdsUp() {
    return kind != WaitKind.THREAD && kind != WaitKind.TASK;
  }
}
