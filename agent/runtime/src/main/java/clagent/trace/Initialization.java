package clagent.trace;

import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.count.Totals;
import clagent.evidence.Outbox;
import clagent.format.Tally;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run of a static initializer. It holds its class, so keep one only while it runs. */
public final class Initialization extends TimedCall {
  private static final Set<Initialization> RUNNING = ConcurrentHashMap.newKeySet();

  public final Class<?> type;
  public final KnownLoader loader;
  public final Reason reason;
  public final Thread owner = Thread.currentThread();

  /** The initializer that was running on this thread. */
  public final @Nullable Initialization enclosingInit;

  private final boolean declared;
  private final @Nullable KnownClass known;

  private Initialization(ThreadTrace thread, Class<?> type, Reason reason, boolean declared) {
    super(thread);
    this.type = type;
    this.loader = Loaders.of(type).loader;
    this.reason = reason;
    this.declared = declared;
    this.known = KnownClass.of(type);
    OpenCall span = parent;
    while (span != null && !(span instanceof Initialization)) {
      span = span.parent;
    }
    this.enclosingInit = (Initialization) span;
    if (known != null) {
      known.type = type;
      known.awaitsHook = false;
      known.begun = true;
    }
  }

  static @Nullable Initialization open(ThreadTrace thread, boolean declared) {
    long entered = System.nanoTime();
    Caller caller = Caller.walker(thread.top).walk(Caller.nearest());
    Class<?> type = caller.hooked;
    if (type == null) {
      return null;
    }
    Initialization span =
        new Initialization(thread, type, Trigger.find(type, caller, thread), declared);
    span.start(Sink.Kind.INIT, entered);
    RUNNING.add(span);
    return span;
  }

  /** The initializers that are running now, on any thread. */
  public static List<Initialization> running() {
    List<Initialization> running = new ArrayList<>();
    for (Iterator<Initialization> all = RUNNING.iterator(); all.hasNext(); ) {
      Initialization span = all.next();
      if (span.over) {
        all.remove();
      } else {
        running.add(span);
      }
    }
    return running;
  }

  /**
   * Reports the initializers of a thread that has called System.exit, and will not return to them.
   */
  public static void reportUnfinished() {
    for (OpenCall span = ThreadTrace.current().top(); span != null; span = span.parent) {
      if (span instanceof Initialization open) {
        open.stop();
        Object event = open.report(null, true);
        open.settle();
        if (event != null) {
          ((jdk.jfr.Event) event).commit();
        }
      }
    }
  }

  public long ageNanos() {
    return System.nanoTime() - started;
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    stop();
    RUNNING.remove(this);
    loader.idleSeconds = 0;
    if (thrown != null) {
      Totals.SHARED.increment(Tally.FAILED_INITIALIZATIONS);
      if (known != null) {
        known.failed = true;
      }
    }
    if (known != null && Outbox.isOpen()) {
      CycleSearch.ended(this, known, thrown != null);
    }
    return report(thrown, false);
  }

  private @Nullable Object report(@Nullable Throwable thrown, boolean unfinished) {
    Sink.Nesting nesting = nesting();
    Totals.SHARED.references(reason.cause()).increment();
    Totals.SHARED.initTime.record(nesting.selfNanos());
    return Sink.current()
        .initialized(
            timing,
            new Sink.Init(
                type.getName(),
                loader,
                reason,
                enclosingInit == null ? null : enclosingInit.type.getName(),
                declared,
                FailureText.chain(thrown),
                FailureText.origin(thrown),
                unfinished,
                nesting));
  }
}
