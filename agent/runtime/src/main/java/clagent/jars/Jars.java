package clagent.jars;

import clagent.AgentThread;
import clagent.Worker;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.Source;
import clagent.count.Totals;
import clagent.format.SourceKind;
import clagent.format.Tally;
import clagent.hotspot.LoaderFields;
import clagent.hotspot.LoaderSlot;
import clagent.sink.Sink;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The thread that reads jars, and the moments at which it must: jars may be short-lived. */
public final class Jars implements Worker.Job {
  private static final long PAUSE = TimeUnit.SECONDS.toNanos(1);
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(3);
  private static final long PATIENCE_AT_CLOSE = TimeUnit.MILLISECONDS.toNanos(500);
  private static final int MAX_WAITING = 10_000;

  /** Each may hold a stack. */
  private static final int MAX_ERRANDS = 1_000;

  /** It is on the class path, and is none of the program's. */
  private static final String OWN_JAR = ownJar();

  private final Sink sink;
  private final Totals totals;
  private final Loaders loaders;
  private final Worker worker = new Worker("cl-agent jars", PAUSE, this);
  private final LoaderSlot<LoaderPath> paths = new LoaderSlot<>();

  private final Queue<LoaderPath> waiting = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waitingCount = new AtomicInteger();
  private final Queue<Worker.Job> errands = new ConcurrentLinkedQueue<>();
  private final AtomicInteger errandCount = new AtomicInteger();
  private final Queue<ResourceCopies.Wanted> wanted = new ConcurrentLinkedQueue<>();
  private final AtomicInteger wantedCount = new AtomicInteger();

  /** How long calls of close may still be held up. It grows back by a hundredth of the time. */
  private final AtomicLong closeAllowance = new AtomicLong(PATIENCE_AT_CLOSE);

  private long lastRound = System.nanoTime();
  private @Nullable Shadows shadows;

  public Jars(Sink sink, Totals totals, Loaders loaders) {
    this.sink = sink;
    this.totals = totals;
    this.loaders = loaders;
  }

  public void start() {
    worker.start();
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
  public void defined(Namespace namespace, String className, Source source) {
    LoaderPath path = sink.isOpen() && isReadable(source) ? pathOf(namespace) : null;
    if (path != null
        && path.add(className, source)
        && submit(path)
        && !path.read
        && !namespace.loader.isBuiltIn()) {
      worker.wake();
    }
  }

  /** Has the copies of a file reported, on the paths of a loader and its ancestors. */
  public void findCopies(Namespace namespace, String file, boolean ofService) {
    if (!sink.isOpen()
        || file.isEmpty()
        || file.endsWith("/")
        || file.contains("..")
        || wantedCount.get() >= MAX_WAITING) {
      return;
    }
    List<LoaderPath> chain = new ArrayList<>();
    for (ClassLoader up = namespace.classLoader;
        up != null && !Loaders.isPlatform(up);
        up = LoaderFields.parentOf(up)) {
      submit(loaders.of(up));
      LoaderPath path = paths.get(up);
      if (path != null) {
        chain.add(0, path);
        path.asked |= up == namespace.classLoader;
      }
    }
    if (!chain.isEmpty()) {
      wanted.add(new ResourceCopies.Wanted(file, ofService, namespace.loader.ref, chain));
      wantedCount.incrementAndGet();
    }
  }

  /** Closing a loader is what comes before deleting its jars, so it waits for them to be read. */
  public void closed(Namespace namespace) {
    LoaderPath path = submit(namespace);
    boolean unread = path != null && (!path.read || (path.asked && wantedCount.get() > 0));
    if ((unread || errandCount.get() > 0) && closeAllowance.get() > 0) {
      long start = System.nanoTime();
      worker.awaitRound(closeAllowance.get());
      closeAllowance.addAndGet(start - System.nanoTime());
    }
  }

  /** Reports all that is outstanding, so that the recording is whole if it ends here. */
  public void complete() {
    for (KnownLoader loader : loaders.live()) {
      Namespace namespace = waitingCount.get() < MAX_WAITING ? loaders.open(loader) : null;
      if (namespace != null) {
        submit(namespace);
      }
    }
    if (waitingCount.get() > 0 || wantedCount.get() > 0 || errandCount.get() > 0) {
      worker.awaitRound(PATIENCE);
    }
  }

  /** Has other work that needs jars done at once, and before a loader's close or the exit. */
  public void run(Worker.Job errand) {
    if (errandCount.get() >= MAX_ERRANDS) {
      totals.increment(Tally.DROPPED_EVENTS);
      return;
    }
    errands.add(errand);
    errandCount.incrementAndGet();
    worker.wake();
  }

  /**
   * A loader's jars and directories: those that it declares, that they name, or that it has used.
   */
  public Set<String> sourcesOf(Namespace namespace) {
    Set<String> sources = new LinkedHashSet<>();
    LoaderPath path = pathOf(namespace);
    PathIndex index = path == null ? null : path.index;
    for (PathIndex.Entry entry : index == null ? List.<PathIndex.Entry>of() : index.entries) {
      sources.add(entry.source());
    }
    for (Source source : path == null ? List.<Source>of() : path.declared()) {
      sources.add(source.text());
    }
    return sources;
  }

  /** The agent's loader is the one class that is loaded from the jar in the usual way. */
  private static String ownJar() {
    CodeSource code = Jars.class.getClassLoader().getClass().getProtectionDomain().getCodeSource();
    return code == null ? "" : Source.of(code.getLocation()).text();
  }

  static boolean isReadable(Source source) {
    SourceKind kind = source.kind();
    return kind == SourceKind.JAR || kind == SourceKind.NESTED_JAR || kind == SourceKind.DIRECTORY;
  }

  static boolean isAgent(Source source) {
    return source.text().equals(OWN_JAR);
  }

  @Override
  public void run() {
    long now = System.nanoTime();
    closeAllowance.addAndGet(
        Math.min((now - lastRound) / 100, PATIENCE_AT_CLOSE - closeAllowance.get()));
    lastRound = now;
    // Only those that wait now: a flood must not keep the round from ending.
    int files = wantedCount.get(); // First, as a file is asked for after its paths.
    for (int left = waitingCount.get(); left > 0; left--) {
      LoaderPath path = waiting.remove();
      try {
        path.queued.set(false);
        if (shadows == null) {
          shadows = new Shadows(sink, loaders);
        }
        shadows.check(path);
      } finally {
        waitingCount.decrementAndGet();
      }
    }
    for (int left = errandCount.get(); left > 0; left--) {
      Worker.runGuarded(errands.remove());
      errandCount.decrementAndGet();
    }
    if (files > 0) {
      reportCopies(files);
    }
  }

  private void reportCopies(int files) {
    ResourceCopies copies = new ResourceCopies(sink, totals);
    for (int left = files; left > 0; left--) {
      try {
        copies.report(wanted.remove());
      } finally {
        wantedCount.decrementAndGet();
      }
    }
  }

  /** Null for the bootstrap loader. */
  private @Nullable LoaderPath pathOf(Namespace namespace) {
    ClassLoader loader = namespace.classLoader;
    if (loader == null) {
      return null;
    }
    LoaderPath path = paths.get(loader);
    if (path == null) {
      LoaderPath fresh = new LoaderPath(namespace.loader);
      path = Objects.requireNonNullElse(paths.putIfAbsent(loader, fresh), fresh);
    }
    path.refresh(loader);
    return path;
  }

  /** A loader that may have defined nothing, or whose path a new recording has not been told. */
  private @Nullable LoaderPath submit(Namespace namespace) {
    ClassLoader loader = namespace.classLoader;
    if (loader == null || !sink.isOpen()) {
      return null;
    }
    LoaderPath path = LoaderFields.urlsOf(loader) != null ? pathOf(namespace) : paths.get(loader);
    if (path == null || !path.isWorthReading()) {
      return null;
    } else if (path.grown || path.recordings != sink.recordings()) {
      submit(path);
    }
    return path;
  }

  private boolean submit(LoaderPath path) {
    if (!path.queued.compareAndSet(false, true)) {
      return false;
    } else if (waitingCount.get() >= MAX_WAITING) {
      path.ignore();
      totals.increment(Tally.DROPPED_EVENTS);
      return false;
    }
    waiting.add(path);
    waitingCount.incrementAndGet();
    return true;
  }
}
