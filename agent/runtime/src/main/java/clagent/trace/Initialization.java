package clagent.trace;

import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.format.Cause;
import clagent.format.Tally;
import clagent.format.event.ClassInit;
import org.jspecify.annotations.Nullable;

/** One run of a static initializer. It holds its class, so keep one only while it runs. */
public final class Initialization extends TimedCall {

  public final Class<?> type;
  public final KnownLoader loader;
  public final Reason reason;

  /** The initializer that was running on this thread. */
  public final @Nullable Initialization enclosingInit;

  private final boolean declared;
  private final @Nullable KnownClass known;
  private volatile long waitNanos;
  private volatile long readyNanos;

  private Initialization(ThreadTrace thread, Class<?> type, Reason reason, boolean declared) {
    super(thread);
    this.type = type;
    this.loader = tracing.loaders.of(type).loader;
    this.reason = reason;
    this.declared = declared;
    this.known = tracing.loaders.known(type);
    OpenCall span = parent;
    while (span != null && !(span instanceof Initialization)) {
      span = span.parent;
    }
    this.enclosingInit = (Initialization) span;
    if (known != null) {
      known.beginInitializer(type);
    }
  }

  static @Nullable Initialization open(ThreadTrace thread, boolean declared) {
    long entered = System.nanoTime();
    Caller caller = Caller.walker(thread.top).walk(Caller.nearest());
    if (caller.hooked == null) {
      return null;
    }
    Class<?> type = caller.hooked.getDeclaringClass();
    Reason reason = Trigger.find(type, caller, thread);
    Initialization span = new Initialization(thread, type, reason, declared);
    span.start(ClassInit.class, entered, caller, reason.cause() != Cause.UNKNOWN);
    thread.tracing.initializers.add(span);
    return span;
  }

  /** What the watching thread has found so far of the time in which this one could not run. */
  public void noteDelays(long waitedForInitializer, long waitedForProcessor) {
    waitNanos = waitedForInitializer;
    readyNanos = waitedForProcessor;
  }

  void reportUnfinished() {
    stop();
    Object event = report(null, true);
    settle();
    if (event != null) {
      ((jdk.jfr.Event) event).commit();
    }
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    stop();
    tracing.initializers.remove(this);
    loader.noteUse();
    if (thrown != null) {
      tracing.totals.increment(Tally.FAILED_INITIALIZATIONS);
      if (known != null) {
        known.failInitializer();
      }
    }
    if (known != null && tracing.sink.isOpen()) {
      new CycleSearch(this).ended(known, thrown != null);
    }
    return report(thrown, false);
  }

  private @Nullable Object report(@Nullable Throwable thrown, boolean unfinished) {
    tracing.totals.references(reason.cause()).increment();
    tracing.totals.initTime.record(selfNanos());
    return record(
        new ClassInit(
            type.getName(),
            loader.ref,
            reason.cause(),
            reason.requester(),
            reason.onBehalfOf(),
            enclosingInit == null ? null : enclosingInit.type.getName(),
            declared,
            unfinished,
            FailureText.chain(thrown),
            FailureText.origin(thrown),
            selfNanos(),
            pauseNanos(),
            Math.min(waitNanos, selfNanos()),
            Math.min(readyNanos, selfNanos()),
            id(),
            parentId()));
  }
}
