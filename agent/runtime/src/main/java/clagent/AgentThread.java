package clagent;

import java.util.Arrays;
import java.util.List;

/** A daemon thread of the agent's. Its context loader marks it, so what it loads is not traced. */
public abstract class AgentThread extends Thread {
  protected AgentThread(String name) {
    super(rootGroup(), null, name, 0, false);
    setDaemon(true);
    setContextClassLoader(AgentThread.class.getClassLoader());
  }

  protected abstract void work() throws Exception;

  @Override
  public final void run() {
    try {
      work();
    } catch (Throwable fault) {
      Stderr.fault(fault);
    }
  }

  /** Waits for a thread to end, whatever interrupts come. */
  public static void await(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** The platform threads. */
  public static List<Thread> allThreads() {
    ThreadGroup root = rootGroup();
    Thread[] threads = new Thread[root.activeCount() + 16];
    return Arrays.asList(threads).subList(0, root.enumerate(threads));
  }

  /** Out of the main group, whose threads programs count, join and interrupt. */
  private static ThreadGroup rootGroup() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return group;
  }
}
