package clagent.launch;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.jfr.AgentRecording;
import clagent.jfr.Events;
import clagent.trace.Census;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The agent's periodic work. */
final class Housekeeping extends AgentThread {
  /** Often enough that a flood of dead loaders does not pile up on the heap. */
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(250);

  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

  @Nullable Events events;
  @Nullable AgentRecording recording;
  private long seconds;

  Housekeeping() {
    super("cl-agent");
  }

  Runnable waker() {
    return new Runnable() {
      @Override
      public void run() {
        LockSupport.unpark(Housekeeping.this);
      }
    };
  }

  @Override
  protected void work() {
    long last = System.nanoTime();
    while (true) {
      LockSupport.parkNanos(PAUSE);
      Thread.interrupted(); // A program that interrupts every thread must not make this one spin.
      boolean due = System.nanoTime() - last >= SECOND;
      last = due ? System.nanoTime() : last;
      try {
        round(due);
      } catch (Throwable fault) {
        Stderr.fault(fault);
      }
    }
  }

  private void round(boolean newSecond) {
    Stderr.sayFault();
    if (recording != null) {
      recording.keepWithinBudget(newSecond);
    }
    for (KnownLoader gone = Loaders.nextCollected(); gone != null; gone = Loaders.nextCollected()) {
      Census.collected(gone);
    }
    if (events != null) {
      events.reportEvidence();
    }
    if (newSecond) {
      Census.tick();
      // Start-up is followed closely; after it, totals must not eat the budget.
      if (events != null && (++seconds < 60 || seconds % 30 == 0)) {
        events.reportTotals();
      }
    }
  }
}
