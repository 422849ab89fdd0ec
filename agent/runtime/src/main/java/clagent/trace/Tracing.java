package clagent.trace;

import clagent.Stderr;
import clagent.classes.Loaders;
import clagent.count.Totals;
import clagent.hotspot.JvmFlags;
import clagent.hotspot.ThreadFields;
import clagent.jars.Jars;
import clagent.sink.Sink;
import java.util.concurrent.atomic.AtomicLong;

/** What all the hooks share, for one JVM. */
public final class Tracing {
  public final Sink sink;
  public final Totals totals;
  public final Loaders loaders;
  public final OpenCalls<Initialization> initializers = new OpenCalls<>();

  /** Those that are recorded singly. */
  public final OpenCalls<Request> requests = new OpenCalls<>();

  public final Census census;
  final Jars jars;
  final Repeats repeats;
  final AtomicLong spanIds = new AtomicLong();

  @SuppressWarnings("ThreadLocalUsage") // An agent makes one Tracing.
  private final ThreadLocal<ThreadTrace> threads = new ThreadLocal<>();

  /** Whether another agent may transform classes too. */
  volatile boolean otherAgents = JvmFlags.count("-javaagent") + JvmFlags.count("-agent") > 1;

  public Tracing(Sink sink, Totals totals, Loaders loaders, Jars jars) {
    this.sink = sink;
    this.totals = totals;
    this.loaders = loaders;
    this.jars = jars;
    this.repeats = new Repeats(sink, totals);
    this.census = new Census(sink, totals, loaders, repeats, initializers, requests);
  }

  /**
   * Runs the agent's own work on a thread that is not the agent's. It is not traced, and never
   * throws.
   */
  public void untraced(Runnable work) {
    ThreadTrace thread = thread();
    boolean wasBusy = thread.busy;
    thread.busy = true;
    try {
      work.run();
    } catch (Throwable fault) {
      Stderr.fault(fault);
    } finally {
      thread.busy = wasBusy;
    }
  }

  /**
   * Reports the initializers of a thread that has called System.exit, and will not return to them.
   */
  public void reportUnfinished() {
    for (OpenCall call = thread().top(); call != null; call = call.parent) {
      if (call instanceof Initialization open) {
        open.reportUnfinished();
      }
    }
  }

  ThreadTrace thread() {
    ThreadTrace thread = threads.get();
    if (thread == null) {
      thread = new ThreadTrace(this);
      thread.busy = ThreadFields.contextLoaderOf(Thread.currentThread()) == Loaders.AGENT;
      threads.set(thread);
    }
    return thread;
  }
}
