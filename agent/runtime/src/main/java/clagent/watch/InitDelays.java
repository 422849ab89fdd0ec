package clagent.watch;

import clagent.Worker;
import clagent.hotspot.JvmCounters;
import clagent.hotspot.ThreadFields;
import clagent.hotspot.ThreadSampler;
import clagent.trace.Initialization;
import clagent.trace.Tracing;
import java.lang.management.ThreadInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Finds the time that a slow initializer did not spend itself. A thread that is runnable, in no
 * native call, and gets little processor time is waiting for a processor. If it gets none at all
 * while another thread is in an initializer, it is waiting for that: the JVM shows such a thread as
 * runnable.
 */
public final class InitDelays implements Worker.Job {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(25);
  private static final long IDLE_PAUSE = TimeUnit.SECONDS.toNanos(1);

  /** Just under what the report calls slow. */
  private static final long WORTH_A_LOOK = TimeUnit.MILLISECONDS.toNanos(80);

  private record ThreadTimes(long selfNanos, long cpuNanos, long pausedNanos, boolean runnable) {}

  private static final class Followed {
    ThreadTimes last;
    int looks;
    long waited;
    long ready;

    Followed(ThreadTimes first) {
      last = first;
    }
  }

  private final Tracing tracing;
  private final Worker worker = new Worker("cl-agent times", PAUSE, this);

  /** By thread and start, so that no class is held between looks. */
  private Map<List<Long>, Followed> followed = new HashMap<>();

  public InitDelays(Tracing tracing) {
    this.tracing = tracing;
  }

  public void start() {
    if (ModuleLayer.boot().findModule("java.management").isPresent()) {
      worker.start();
    }
  }

  @Override
  public void run() {
    boolean busy = tracing.initializers.takeOpened();
    List<Initialization> open = tracing.sink.isOpen() ? tracing.initializers.list() : List.of();
    Map<List<Long>, Followed> before = followed;
    followed = new HashMap<>();
    long youngest = Long.MAX_VALUE;
    for (Initialization initializer : open) {
      List<Long> key = List.of(ThreadFields.idOf(initializer.owner), initializer.startedAt());
      Followed one = follow(initializer, before.get(key), open);
      if (one != null) {
        followed.put(key, one);
      }
      youngest = Math.min(youngest, initializer.ageNanos());
    }
    // Some servers run inside an initializer for good.
    long pause = busy ? PAUSE : Math.max(PAUSE, Math.min(IDLE_PAUSE, youngest / 20));
    if (pause > PAUSE) {
      tracing.initializers.wakeAtNext(worker);
    }
    worker.pauseFor(pause);
  }

  private static @Nullable Followed follow(
      Initialization initializer, @Nullable Followed one, List<Initialization> open) {
    ThreadTimes now = initializer.selfNanosSoFar() < WORTH_A_LOOK ? null : sample(initializer);
    if (now == null || one == null) {
      return now == null ? one : new Followed(now);
    }
    ThreadTimes last = one.last;
    long passed = now.selfNanos() - last.selfNanos() - (now.pausedNanos() - last.pausedNanos());
    long used = now.cpuNanos() - last.cpuNanos();
    if (now.runnable() && last.runnable() && passed > used) {
      if (used == 0 && isAnotherThreadIn(open, initializer.owner)) {
        // One that waits from the first look on has been waiting since before it.
        one.waited += passed + (one.looks == 0 ? last.selfNanos() : 0);
      } else {
        one.ready += passed - used;
      }
      initializer.noteDelays(one.waited, one.ready);
    }
    one.last = now;
    one.looks++;
    return one;
  }

  /** Null for a virtual thread, and where the JVM does not measure processor time. */
  private static @Nullable ThreadTimes sample(Initialization initializer) {
    long id = ThreadFields.idOf(initializer.owner);
    ThreadInfo info = ThreadSampler.infosOn(id)[0];
    long cpu = info == null ? -1 : ThreadSampler.cpuNanosOf(id);
    long self = initializer.selfNanosSoFar();
    return info == null || cpu < 0 || self < 0
        ? null
        : new ThreadTimes(
            self,
            cpu,
            JvmCounters.pausedNanos(),
            info.getThreadState() == Thread.State.RUNNABLE && !info.isInNative());
  }

  @SuppressWarnings("ReferenceEquality") // The program may override equals.
  private static boolean isAnotherThreadIn(List<Initialization> open, Thread thread) {
    for (Initialization other : open) {
      if (other.owner != thread) {
        return true;
      }
    }
    return false;
  }
}
