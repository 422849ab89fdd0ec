package clagent.metrics;

import clagent.Stderr;
import clagent.count.Totals;
import clagent.hotspot.Classes;
import java.lang.instrument.Instrumentation;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One copy of Micrometer that the program has loaded. Nothing here keeps its loader alive. */
final class GlobalRegistry {
  static final String METRICS = MetersLoader.MICROMETER + "core.instrument.Metrics";

  private static final int MAX_PAUSE_SECONDS = 64;

  /** The meters are stored with the program's Metrics class, and go when it goes. */
  private final ClassValue<Runnable> meters =
      new ClassValue<>() {
        @Override
        protected Runnable computeValue(Class<?> metrics) {
          return link(metrics);
        }
      };

  /** Null for the bootstrap loader. */
  private final @Nullable WeakReference<ClassLoader> loader;

  private final Totals totals;
  private WeakReference<@Nullable Class<?>> metrics = new WeakReference<>(null);
  private final AtomicInteger secondsUnread = new AtomicInteger();
  private boolean unusable;

  GlobalRegistry(@Nullable ClassLoader loader, Totals totals) {
    this.totals = totals;
    this.loader = loader == null ? null : new WeakReference<>(loader);
  }

  boolean isIn(@Nullable ClassLoader other) {
    return loader == null ? other == null : other != null && loader.refersTo(other);
  }

  boolean isOver() {
    return unusable || (loader != null && loader.refersTo(null));
  }

  /**
   * The work of each second. Reading a weak reference keeps its loader through a concurrent
   * collection, so a registry that nobody reads is looked at ever more rarely.
   */
  void tick(Instrumentation instrumentation) {
    int unread = secondsUnread.getAndIncrement();
    boolean permanent = loader == null || isIn(ClassLoader.getSystemClassLoader());
    int pause = Math.min(MAX_PAUSE_SECONDS, Integer.highestOneBit(unread / 4));
    if (permanent || pause == 0 || unread % pause == 0) {
      Class<?> type = metrics.refersTo(null) ? find(instrumentation) : metrics.get();
      if (type != null && Classes.isInitialized(type)) {
        update(type);
      }
    }
  }

  private void update(Class<?> type) {
    try {
      meters.get(type).run();
    } catch (LinkageError e) {
      unusable = true;
      Stderr.say("registry=global needs Micrometer 1.9 or later, with its dependencies: " + e);
    }
  }

  /** Asks the JVM, since the loader itself might go and load the class. */
  private @Nullable Class<?> find(Instrumentation instrumentation) {
    ClassLoader definer = loader == null ? null : loader.get();
    for (Class<?> type : instrumentation.getInitiatedClasses(definer)) {
      if (type.getName().equals(METRICS) && isIn(Classes.loaderOf(type))) {
        metrics = new WeakReference<>(type);
        return type;
      }
    }
    return null;
  }

  private Runnable link(Class<?> type) {
    Runnable onRead = () -> secondsUnread.set(0);
    onRead.run();
    try {
      ClassLoader linked = new RegistryLoader(Classes.loaderOf(type));
      return Class.forName(MetersLoader.METERS + "GlobalMeters", true, linked)
          .asSubclass(Runnable.class)
          .getConstructor(Totals.class, Runnable.class)
          .newInstance(totals, onRead);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }
}
