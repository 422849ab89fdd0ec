package clagent.trace;

import clagent.Stderr;
import clagent.classes.Fields;
import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.count.Level;
import clagent.count.Totals;
import clagent.format.InitState;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports what no hook sees: whether each class is initialized, and which loaders are gone. */
public final class Census {
  /** The built-in loaders never go, so looking at them again costs only time. */
  private static final int BUILT_IN_PAUSE_SECONDS = 8;

  private static volatile @Nullable KnownLoader newest;

  static {
    Loaders.onCreation(
        new Consumer<>() {
          @Override
          public void accept(KnownLoader loader) {
            Sink.current().loader(loader, Sink.Change.CREATED);
            // Where loaders come and go, the one before has done its work and is about to go.
            KnownLoader before = newest;
            newest = loader;
            if (before != null && before.idleSeconds == 0) {
              take(before);
            }
          }
        });
  }

  private Census() {}

  /** The work of each second. An idle loader is looked at ever more rarely; see Loaders.of. */
  public static synchronized void tick() {
    long alive = 0;
    long closed = 0;
    long uninitialized = 0;
    for (KnownLoader loader : Loaders.live()) {
      int idle = loader.idleSeconds++;
      if (!loader.isBuiltIn() && loader.refersTo(null)) {
        collected(loader);
        continue;
      }
      boolean due = Integer.bitCount(idle) <= 1 && (idle == 0 || loader.uninitialized > 0);
      if (due || (loader.isBuiltIn() && idle % BUILT_IN_PAUSE_SECONDS == 0)) {
        take(loader);
      }
      alive++;
      closed += loader.closed ? 1 : 0;
      uninitialized += loader.uninitialized;
    }
    Totals.SHARED.set(Level.LOADERS_ALIVE, alive);
    Totals.SHARED.set(Level.LOADERS_CLOSED_BUT_ALIVE, closed);
    Totals.SHARED.set(Level.UNINITIALIZED_CLASSES, uninitialized);
    long running = 0;
    long oldest = 0;
    for (Initialization initialization : Initialization.running()) {
      running++;
      oldest = Math.max(oldest, initialization.ageNanos());
    }
    Totals.SHARED.set(Level.INITIALIZERS_RUNNING, running);
    Totals.SHARED.set(Level.OLDEST_INITIALIZER_NANOS, oldest);
    Repeats.report(false);
  }

  /** Reports all that is outstanding, so that the recording is whole if it ends here. */
  public static synchronized void complete() {
    for (KnownLoader loader : Loaders.live()) {
      if (!loader.isBuiltIn() && loader.refersTo(null)) {
        collected(loader);
      } else if (loader.idleSeconds == 0 || loader.uninitialized > 0) {
        take(loader);
      }
    }
    Repeats.report(true);
  }

  /** Tells a recording that starts now what came before it. */
  public static synchronized void replay() {
    for (KnownLoader loader : Loaders.live()) {
      Namespace namespace = Loaders.of(loader);
      if (namespace != null) {
        Sink.current().loader(loader, Sink.Change.CREATED);
        if (loader.closed) {
          Sink.current().loader(loader, Sink.Change.CLOSED);
        }
        for (KnownClass known : namespace.classes.values()) {
          known.reported = null;
        }
        loader.idleSeconds = 0;
      }
    }
  }

  public static void collected(KnownLoader loader) {
    if (Loaders.forget(loader)) {
      Sink.current().loader(loader, Sink.Change.COLLECTED);
    }
  }

  /** Reports a class at once, as its loader may be collected before the next look. */
  static void initialized(Class<?> type) {
    for (Class<?> next = type; next != null; next = next.getSuperclass()) {
      KnownLoader loader = Loaders.of(next).loader;
      KnownClass known = loader.isBuiltIn() ? null : KnownClass.of(next);
      if (known == null || !known.inScope || known.reported == InitState.INITIALIZED) {
        return;
      }
      report(known, next, loader);
    }
  }

  private static void take(KnownLoader loader) {
    Namespace namespace = Loaders.of(loader);
    if (namespace != null) {
      take(namespace);
    }
  }

  static void take(Namespace namespace) {
    int uninitialized = 0;
    for (KnownClass known : namespace.classes.values()) {
      Class<?> type = known.type;
      if (type != null && known.inScope && known.reported != InitState.INITIALIZED) {
        uninitialized += report(known, type, namespace.loader) == InitState.INITIALIZED ? 0 : 1;
      }
    }
    namespace.loader.uninitialized = uninitialized;
  }

  private static InitState report(KnownClass known, Class<?> type, KnownLoader loader) {
    InitState state = stateOf(known, type);
    if (known.changeReported(state)) {
      Sink.current().state(type.getName(), loader, state);
    }
    return state;
  }

  private static InitState stateOf(KnownClass known, Class<?> type) {
    if (!Fields.isInitialized(type)) {
      return known.failed
          ? InitState.FAILED
          : known.begun ? InitState.INITIALIZING : InitState.NOT_INITIALIZED;
    }
    if (known.awaitsHook) {
      known.awaitsHook = false;
      Stderr.fault(new IllegalStateException("no stack left to trace " + type.getName()));
    }
    return InitState.INITIALIZED;
  }
}
