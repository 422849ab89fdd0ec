package clagent.jars;

import clagent.AgentThread;
import clagent.Worker;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Source;
import clagent.count.Totals;
import clagent.evidence.Outbox;
import clagent.format.SourceKind;
import clagent.format.Tally;
import java.net.URLClassLoader;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The thread that reads jars, and the moments at which it must: jars may be short-lived. */
public final class Jars extends Worker {
  private static final long PAUSE = TimeUnit.SECONDS.toNanos(1);
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(3);
  private static final long PATIENCE_AT_CLOSE = TimeUnit.MILLISECONDS.toNanos(500);
  private static final int MAX_WAITING = 10_000;
  private static volatile @Nullable Jars started;

  /** It is on the class path, and is none of the program's. */
  private static volatile String ownJar = "";

  private final Queue<LoaderPath> waiting = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waitingCount = new AtomicInteger();

  /** How long calls of close may still be held up. It grows back by a hundredth of the time. */
  private final AtomicLong closeAllowance = new AtomicLong(PATIENCE_AT_CLOSE);

  private long lastRound = System.nanoTime();
  private @Nullable Shadows shadows;

  private Jars() {
    super("cl-agent jars", PAUSE);
  }

  public static void watch() {
    ClassLoader agent = Objects.requireNonNull(Loaders.AGENT);
    ownJar = Source.of(agent.getClass().getProtectionDomain().getCodeSource().getLocation()).text();
    Jars jars = new Jars();
    jars.start();
    started = jars;
    // The program's hooks run before deleteOnExit does; the recording ends after it.
    Runtime.getRuntime()
        .addShutdownHook(
            new AgentThread("cl-agent jars at exit") {
              @Override
              protected void work() {
                complete();
              }
            });
  }

  /** Called in the hook of each definition. */
  public static void defined(KnownLoader loader, String className, Source source) {
    Jars jars = started;
    LoaderPath path =
        jars != null && Outbox.isOpen() && isReadable(source) ? LoaderPath.of(loader) : null;
    if (jars != null && path != null && path.add(className, source) && jars.submit(path)) {
      if (!path.read && !loader.isBuiltIn()) {
        LockSupport.unpark(jars);
      }
    }
  }

  /** Closing a loader is what comes before deleting its jars, so it waits for them to be read. */
  public static void closed(KnownLoader loader) {
    Jars jars = started;
    LoaderPath path = jars == null ? null : jars.submit(loader);
    if (jars != null && path != null && !path.read && jars.closeAllowance.get() > 0) {
      long start = System.nanoTime();
      jars.awaitRound(jars.closeAllowance.get());
      jars.closeAllowance.addAndGet(start - System.nanoTime());
    }
  }

  /** Reports all that is outstanding, so that the recording is whole if it ends here. */
  public static void complete() {
    Jars jars = started;
    if (jars != null) {
      for (KnownLoader loader : Loaders.live()) {
        if (jars.waitingCount.get() < MAX_WAITING) {
          jars.submit(loader);
        }
      }
      if (jars.waitingCount.get() > 0) {
        jars.awaitRound(PATIENCE);
      }
    }
  }

  static boolean isReadable(Source source) {
    SourceKind kind = source.kind();
    return kind == SourceKind.JAR || kind == SourceKind.NESTED_JAR || kind == SourceKind.DIRECTORY;
  }

  static boolean isAgent(Source source) {
    return source.text().equals(ownJar);
  }

  @Override
  protected void round() {
    long now = System.nanoTime();
    closeAllowance.addAndGet(
        Math.min((now - lastRound) / 100, PATIENCE_AT_CLOSE - closeAllowance.get()));
    lastRound = now;
    // Only those that wait now: a flood must not keep the round from ending.
    for (int left = waitingCount.get(); left > 0; left--) {
      LoaderPath path = waiting.remove();
      try {
        path.queued.set(false);
        if (shadows == null) {
          shadows = new Shadows();
        }
        shadows.check(path);
      } finally {
        waitingCount.decrementAndGet();
      }
    }
  }

  /** A loader that may have defined nothing, or whose path a new recording has not been told. */
  private @Nullable LoaderPath submit(KnownLoader loader) {
    ClassLoader alive = Outbox.isOpen() ? loader.get() : null;
    boolean hasPath = alive instanceof URLClassLoader || (alive != null && loader.isBuiltIn());
    LoaderPath path = hasPath ? LoaderPath.of(loader) : LoaderPath.existing(alive);
    if (path == null || !path.isWorthReading()) {
      return null;
    } else if (path.grown || path.recordings != Outbox.recordings()) {
      submit(path);
    }
    return path;
  }

  private boolean submit(LoaderPath path) {
    if (!path.queued.compareAndSet(false, true)) {
      return false;
    } else if (waitingCount.get() >= MAX_WAITING) {
      path.ignore();
      Totals.SHARED.increment(Tally.DROPPED_EVENTS);
      return false;
    }
    waiting.add(path);
    waitingCount.incrementAndGet();
    return true;
  }
}
