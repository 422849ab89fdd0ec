package clagent.trace;

import clagent.classes.Fields;
import clagent.classes.Loaders;
import org.jspecify.annotations.Nullable;

/** One thread's open spans. With none open it holds no class and no loader. */
public final class ThreadTrace {
  private static final ThreadLocal<ThreadTrace> CURRENT = new ThreadLocal<>();

  @Nullable OpenCall top;

  /** While set, the agent's own code is running and what it loads is not the program's doing. */
  boolean busy;

  /** What our transformer last returned, to tell it from another agent's output. */
  byte @Nullable [] lastWoven;

  private ThreadTrace() {}

  static ThreadTrace current() {
    ThreadTrace trace = CURRENT.get();
    if (trace == null) {
      trace = new ThreadTrace();
      trace.busy = Fields.contextLoaderOf(Thread.currentThread()) == Loaders.AGENT;
      CURRENT.set(trace);
    }
    return trace;
  }

  /** Runs the agent's own work on a thread that is not the agent's, without tracing it. */
  public static void untraced(Runnable work) {
    ThreadTrace trace = current();
    boolean wasBusy = trace.busy;
    trace.busy = true;
    try {
      work.run();
    } finally {
      trace.busy = wasBusy;
    }
  }

  /** The innermost open span, past any that ended without the stack to say so. */
  @Nullable OpenCall top() {
    while (top != null && top.over) {
      top = top.parent;
    }
    return top;
  }

  boolean isMuted() {
    OpenCall span = top();
    return busy || (span != null && span.mutes);
  }
}
