package clagent.trace;

import clagent.Worker;
import java.clagent.Hook;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The calls of one kind that are open now, on any thread. */
public final class OpenCalls<C extends Hook> {
  private final Set<C> open = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Worker sleeper;
  private volatile boolean opened;

  OpenCalls() {}

  public List<C> list() {
    List<C> calls = new ArrayList<>();
    for (Iterator<C> all = open.iterator(); all.hasNext(); ) {
      C call = all.next();
      if (call.over) { // It ended with no stack left to say so.
        all.remove();
      } else {
        calls.add(call);
      }
    }
    return calls;
  }

  /** Has the next call that opens wake this worker. */
  public void wakeAtNext(Worker worker) {
    sleeper = worker;
  }

  /** Whether a call has opened since this was last asked. */
  public boolean takeOpened() {
    boolean any = opened;
    opened = false;
    return any;
  }

  void add(C call) {
    open.add(call);
    opened = true;
    Worker waiting = sleeper;
    if (waiting != null) {
      sleeper = null;
      waiting.wake();
    }
  }

  void remove(C call) {
    open.remove(call);
  }
}
