package clagent.watch;

import clagent.Worker;
import clagent.trace.Initialization;
import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The thread that watches initializers. While none is overdue, it loads nothing more. */
public final class Watch extends Worker {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(250);
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(3);

  /** A language runtime may spend seconds in an initializer before it has a thread to hold up. */
  private static final int STALLS_IF_ALONE = 4;

  private static volatile @Nullable Watch started;

  private final Instrumentation instrumentation;
  private final long stallNanos;
  private volatile @Nullable Stalls stalls;
  private volatile boolean wantsAll;

  private Watch(Instrumentation instrumentation, long stallNanos) {
    super("cl-agent watch", Math.min(PAUSE, Math.max(stallNanos / 4, PAUSE / 25)));
    this.instrumentation = instrumentation;
    this.stallNanos = stallNanos;
  }

  public static void start(Instrumentation instrumentation, long stallMillis) {
    Watch watch = new Watch(instrumentation, TimeUnit.MILLISECONDS.toNanos(stallMillis));
    watch.start();
    started = watch;
  }

  /** Reports every initializer that is running, so that the recording is whole if it ends here. */
  public static void complete() {
    Watch watch = started;
    if (watch != null && (watch.stalls != null || !Initialization.running().isEmpty())) {
      watch.wantsAll = true;
      watch.awaitRound(PATIENCE);
    }
  }

  @Override
  protected void round() throws ReflectiveOperationException {
    boolean all = wantsAll;
    if (all) {
      wantsAll = false;
    }
    List<Initialization> running = Initialization.running();
    Stalls known = stalls;
    if (known == null && (all || isAnyOverdue(running))) {
      known = new Stalls(instrumentation, stallNanos);
      stalls = known;
    }
    if (known != null) {
      known.update(running, all);
    }
  }

  private boolean isAnyOverdue(List<Initialization> running) throws ReflectiveOperationException {
    for (Initialization initialization : running) {
      long stalls = initialization.ageNanos() / Math.max(1, stallNanos);
      if (stalls >= STALLS_IF_ALONE || (stalls > 0 && !Threads.isAlone(initialization.owner))) {
        return true;
      }
    }
    return false;
  }
}
