package clagent;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Work that may block, kept on its own thread so that others wait for it only so long. */
public abstract class Worker extends AgentThread {
  private static final long POLL_NANOS = 100_000;

  private final long pauseNanos;
  private final AtomicLong asked = new AtomicLong();
  private volatile long served;

  protected Worker(String name, long pauseNanos) {
    super(name);
    this.pauseNanos = pauseNanos;
  }

  protected abstract void round() throws Exception;

  /** Has a whole round run from now, and waits for it up to the limit. It takes no lock. */
  protected final void awaitRound(long limitNanos) {
    long ticket = asked.incrementAndGet();
    LockSupport.unpark(this);
    long start = System.nanoTime();
    while (served < ticket && System.nanoTime() - start < limitNanos) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  @Override
  protected final void work() {
    while (true) {
      if (served == asked.get()) {
        LockSupport.parkNanos(pauseNanos);
      }
      Thread.interrupted(); // A program that interrupts every thread must not make this one spin.
      long ticket = asked.get();
      try {
        round();
      } catch (Throwable fault) {
        Stderr.fault(fault);
      }
      served = ticket;
    }
  }
}
