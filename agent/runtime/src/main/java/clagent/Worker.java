package clagent;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * A thread that does its jobs in rounds. A fault in one job does not cost the others their turn.
 */
public final class Worker extends AgentThread {
  private static final long POLL_NANOS = 100_000;

  /** Work that may block, so that others wait for it only so long. */
  public interface Job {
    void run() throws Exception;
  }

  private final Job[] jobs;
  private final AtomicLong asked = new AtomicLong();
  private volatile long served;
  private volatile long pauseNanos;

  /** The first round begins as soon as it is started. */
  public Worker(String name, long pauseNanos, Job... jobs) {
    super(name);
    this.pauseNanos = pauseNanos;
    this.jobs = jobs;
  }

  public static void runGuarded(Job job) {
    try {
      job.run();
    } catch (Throwable fault) {
      Stderr.fault(fault);
    }
  }

  /**
   * Lets other threads run. One of the program's must not park: that could use up its own unpark.
   */
  @SuppressWarnings("ThreadPriorityCheck")
  public static void giveWay() {
    if (Thread.currentThread() instanceof AgentThread) {
      LockSupport.parkNanos(POLL_NANOS);
    } else {
      Thread.yield();
    }
  }

  public void pauseFor(long nanos) {
    pauseNanos = nanos;
  }

  public void wake() {
    LockSupport.unpark(this);
  }

  /** Has a whole round run from now, and says whether it did within the limit. It takes no lock. */
  public boolean awaitRound(long limitNanos) {
    long ticket = asked.incrementAndGet();
    wake();
    long start = System.nanoTime();
    while (served < ticket && isAlive() && System.nanoTime() - start < limitNanos) {
      giveWay();
    }
    return served >= ticket;
  }

  @Override
  protected void work() {
    while (true) {
      long ticket = asked.get();
      for (Job job : jobs) {
        runGuarded(job);
      }
      served = ticket;
      Thread.interrupted(); // A program that interrupts every thread must not make this one spin.
      if (served == asked.get()) {
        LockSupport.parkNanos(pauseNanos);
      }
    }
  }
}
