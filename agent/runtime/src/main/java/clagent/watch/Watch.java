package clagent.watch;

import clagent.Worker;
import clagent.format.Rendezvous;
import clagent.format.Tally;
import clagent.hotspot.Feature;
import clagent.hotspot.JvmCounters;
import clagent.trace.Initialization;
import clagent.trace.Tracing;
import java.lang.instrument.Instrumentation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The thread that watches initializers and requests. While none is held up, it loads next to
 * nothing.
 */
public final class Watch implements Worker.Job {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(250);
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(3);

  /** A language runtime may spend seconds in an initializer before it has a thread to hold up. */
  private static final int STALLS_IF_ALONE = 4;

  private final Instrumentation instrumentation;
  private final Tracing tracing;
  private final long stallNanos;
  private final long pauseNanos;
  private final long patrolNanos;
  private final LoaderQueues queues;
  private final Worker worker;
  private volatile @Nullable Stalls stalls;
  private volatile @Nullable Patrol patrol;
  private volatile long patrolAt;
  private volatile boolean wantsAll;
  private volatile boolean wantsDump;

  public Watch(Instrumentation instrumentation, Tracing tracing, long stallMillis) {
    this.instrumentation = instrumentation;
    this.tracing = tracing;
    this.stallNanos = TimeUnit.MILLISECONDS.toNanos(stallMillis);
    this.pauseNanos = Math.min(PAUSE, Math.max(stallNanos / 4, PAUSE / 25));
    this.patrolNanos = Math.max(stallNanos, PAUSE);
    this.patrolAt = System.nanoTime() + patrolNanos;
    this.queues = new LoaderQueues(tracing);
    Worker.Job lookAtQueues =
        new Worker.Job() {
          @Override
          public void run() {
            lookAtQueues();
          }
        };
    this.worker = new Worker(Rendezvous.WATCH_THREAD, pauseNanos, lookAtQueues, this);
  }

  public void start() {
    worker.start();
  }

  /** Reports all that is held up now, so that the recording is whole if it ends here. */
  public void complete() {
    wantsAll = true;
    worker.awaitRound(PATIENCE);
  }

  /** Has the next {@link #complete} take a thread dump, even where nothing has lasted yet. */
  public void lookClosely() {
    wantsDump = true;
  }

  /** The classes whose initializers are on some thread's stack. */
  public static Set<Class<?>> runningInitializers() {
    Set<Class<?>> classes = new HashSet<>();
    for (Actor actor : Threads.running().values()) { // One at a time, to keep each pause short.
      for (Stack stack : Threads.stacks(List.of(actor)).values()) {
        classes.addAll(stack.initializers());
      }
    }
    return classes;
  }

  @Override
  public void run() {
    boolean all = wantsAll;
    boolean closely = all && wantsDump;
    if (all) {
      wantsAll = false;
      wantsDump = false;
    }
    List<Initialization> running = tracing.initializers.list();
    Patrol found = patrol(closely);
    Stalls known = stalls;
    boolean suspect = found != null && found.suspects(all ? 0 : stallNanos);
    if (known == null
        && (closely || suspect || (all ? !running.isEmpty() : isAnyOverdue(running)))) {
      known = new Stalls(instrumentation, tracing, stallNanos);
      stalls = known;
    }
    if (known != null) {
      known.update(running, found, all, closely);
    }
  }

  /** It takes two threads to make a deadlock, and a thread dump to prove it. */
  private @Nullable Patrol patrol(boolean now) {
    Patrol known = patrol;
    if (now || System.nanoTime() - patrolAt >= 0) {
      patrolAt = System.nanoTime() + patrolNanos;
      if (known == null
          && ModuleLayer.boot().findModule("jdk.management").isPresent()
          && Threads.areSeveral()) {
        known = new Patrol(tracing, patrolNanos);
        patrol = known;
      }
      if (known != null && Feature.THREAD_WAITS.isOn()) {
        known.round(JvmCounters.initializersBegun() + tracing.totals.total(Tally.DEFINITIONS));
      }
    }
    return known;
  }

  private void lookAtQueues() {
    worker.pauseFor(Math.min(pauseNanos, queues.look(worker, wantsAll)));
  }

  private boolean isAnyOverdue(List<Initialization> running) {
    for (Initialization initialization : running) {
      long stalls = initialization.ageNanos() / Math.max(1, stallNanos);
      if (stalls >= STALLS_IF_ALONE || (stalls > 0 && Threads.areSeveral())) {
        return true;
      }
    }
    return false;
  }
}
