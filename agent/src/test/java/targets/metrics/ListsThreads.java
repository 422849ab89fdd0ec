package targets.metrics;

import java.io.IOException;

/** Describes every thread, once the test lets it. */
public final class ListsThreads {
  private ListsThreads() {}

  public static void main(String[] args) throws IOException {
    Idle.until("idle");
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      ClassLoader context = thread.getContextClassLoader();
      System.out.printf(
          "%s daemon=%s context=%s%n",
          thread.getName(), thread.isDaemon(), context == null ? null : context.getName());
    }
  }
}
