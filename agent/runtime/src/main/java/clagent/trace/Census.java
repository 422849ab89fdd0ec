package clagent.trace;

import clagent.Stderr;
import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.count.Level;
import clagent.count.Totals;
import clagent.format.InitState;
import clagent.format.event.ClassState;
import clagent.format.event.LoaderChange.Milestone;
import clagent.hotspot.Classes;
import clagent.sink.Sink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports what no hook sees: whether each class is initialized, and how things stand. */
public final class Census {
  /** The built-in loaders never go, so looking at them again costs only time. */
  private static final int BUILT_IN_PAUSE_SECONDS = 8;

  /** A request that is open for so long is recorded at once, since the JVM may be killed. */
  private static final long SLOW_REQUEST_NANOS = 250_000_000;

  private final Sink sink;
  private final Totals totals;
  private final Loaders loaders;
  private final Repeats repeats;
  private final OpenCalls<Initialization> initializers;
  private final OpenCalls<Request> requests;
  private volatile @Nullable KnownLoader newest;
  private volatile long oldestUntraced;

  Census(
      Sink sink,
      Totals totals,
      Loaders loaders,
      Repeats repeats,
      OpenCalls<Initialization> initializers,
      OpenCalls<Request> requests) {
    this.sink = sink;
    this.totals = totals;
    this.loaders = loaders;
    this.repeats = repeats;
    this.initializers = initializers;
    this.requests = requests;
  }

  /** The work of each second. An idle loader is looked at ever more rarely; see Loaders.lookAt. */
  public synchronized void tick() {
    long alive = 0;
    long closed = 0;
    long uninitialized = 0;
    for (KnownLoader loader : loaders.live()) {
      int idle = loader.idleSeconds();
      loader.passSecond();
      boolean due = Integer.bitCount(idle) <= 1 && (idle == 0 || loader.uninitialized() > 0);
      if (due || (loader.isBuiltIn() && idle % BUILT_IN_PAUSE_SECONDS == 0)) {
        take(loaders.lookAt(loader));
      }
      if (!loader.isCollected()) {
        alive++;
        closed += loader.isClosed() ? 1 : 0;
        uninitialized += loader.uninitialized();
      }
    }
    totals.set(Level.LOADERS_ALIVE, alive);
    totals.set(Level.LOADERS_CLOSED_BUT_ALIVE, closed);
    totals.set(Level.UNINITIALIZED_CLASSES, uninitialized);
    List<Initialization> running = initializers.list();
    long oldest = oldestUntraced;
    for (Initialization initialization : running) {
      oldest = Math.max(oldest, initialization.ageNanos());
    }
    totals.set(Level.INITIALIZERS_RUNNING, running.size());
    totals.set(Level.OLDEST_INITIALIZER_NANOS, oldest);
    repeats.report(false);
    reportOpenRequests(SLOW_REQUEST_NANOS, false);
  }

  /** The age of the oldest initializer that has no hook, and was seen on a stack; or 0. */
  public void noteUntracedInitializer(long ageNanos) {
    oldestUntraced = ageNanos;
  }

  /** Reports all that is outstanding, so that the recording is whole if it ends here. */
  public synchronized void complete() {
    loaders.sweep();
    for (KnownLoader loader : loaders.live()) {
      take(loaders.open(loader));
    }
    repeats.report(true);
    reportOpenRequests(0, true);
  }

  /** Tells a recording that starts now what came before it. */
  public synchronized void replay() {
    for (KnownLoader loader : loaders.live()) {
      Namespace namespace = loaders.open(loader);
      if (namespace == null) {
        continue;
      }
      sink.repeat(loader.at(Milestone.CREATED));
      if (loader.isClosed()) {
        sink.repeat(loader.at(Milestone.CLOSED));
      }
      for (KnownClass known : namespace.classes.values()) {
        Class<?> type = known.type();
        if (type != null && known.inScope) {
          sink.repeat(new ClassState(type.getName(), loader.ref, stateOf(known, type)));
        }
      }
    }
  }

  private void reportOpenRequests(long minAgeNanos, boolean again) {
    for (Request request : requests.list()) {
      if (request.ageNanos() >= minAgeNanos) {
        request.reportOpen(again);
      }
    }
  }

  /** Where loaders come and go, the one before has done its work and is about to go. */
  void created(KnownLoader loader) {
    KnownLoader before = newest;
    newest = loader;
    if (before != null && before.idleSeconds() == 0) {
      take(loaders.lookAt(before));
    }
  }

  /** Reports a class at once, as its loader may be collected before the next look. */
  void initialized(Class<?> type) {
    for (Class<?> next = type; next != null; next = next.getSuperclass()) {
      KnownLoader loader = loaders.of(next).loader;
      KnownClass known = loader.isBuiltIn() ? null : loaders.known(next);
      if (known == null || !known.inScope || known.isReportedInitialized()) {
        return;
      }
      report(known, next, loader);
    }
  }

  void take(@Nullable Namespace namespace) {
    if (namespace == null) {
      return;
    }
    int uninitialized = 0;
    for (KnownClass known : namespace.classes.values()) {
      Class<?> type = known.type();
      if (type != null && known.inScope && !known.isReportedInitialized()) {
        uninitialized += report(known, type, namespace.loader) == InitState.INITIALIZED ? 0 : 1;
      }
    }
    namespace.loader.countUninitialized(uninitialized);
  }

  private InitState report(KnownClass known, Class<?> type, KnownLoader loader) {
    InitState state = stateOf(known, type);
    if (known.changeReported(state)) {
      sink.add(new ClassState(type.getName(), loader.ref, state));
    }
    return state;
  }

  private static InitState stateOf(KnownClass known, Class<?> type) {
    if (!Classes.isInitialized(type)) {
      return known.unfinishedState();
    }
    if (known.takeMissedHook()) {
      Stderr.fault(new IllegalStateException("no stack or memory left to trace " + type.getName()));
    }
    return InitState.INITIALIZED;
  }
}
