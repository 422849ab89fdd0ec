package clagent.metrics.serve;

import clagent.AgentThread;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/**
 * The threads that answer requests. Each request gets one at once, so that a scrape never waits
 * behind a stalled client. A ThreadPoolExecutor's waits would initialize the common pool.
 */
final class Handlers implements Executor {
  /** A client that stalls in mid-request holds one. Beyond these, a connection is closed. */
  private static final int MAX_THREADS = 32;

  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private int threads;
  private int busy;

  @Override
  public synchronized void execute(Runnable request) {
    if (busy == MAX_THREADS) {
      throw new RejectedExecutionException("too many requests");
    } else if (busy == threads) {
      new AgentThread("cl-agent metrics " + (threads + 1)) {
        @Override
        protected void work() {
          serve();
        }
      }.start();
      threads++;
    }
    busy++;
    waiting.add(request);
    notifyAll();
  }

  private void serve() {
    try {
      do {
        next().run();
      } while (staysOn());
    } finally {
      leave();
    }
  }

  private synchronized Runnable next() {
    while (waiting.isEmpty()) {
      try {
        wait();
      } catch (InterruptedException ignored) {
        // A program that interrupts every thread means its own.
      }
    }
    Thread.interrupted(); // It would close the request's channel.
    return waiting.remove();
  }

  /** Two threads serve a scraper, whose next request may come before the last has ended. */
  private synchronized boolean staysOn() {
    boolean stays = threads - busy < 2;
    busy -= stays ? 1 : 0;
    return stays;
  }

  private synchronized void leave() {
    busy--;
    threads--;
  }
}
