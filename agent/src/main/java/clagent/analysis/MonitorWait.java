package clagent.analysis;

import org.jspecify.annotations.Nullable;

/** A thread that queued for a monitor, as the JVM saw it. */
public record MonitorWait(
    String monitorClass, TracedThread thread, @Nullable TracedThread owner, long start, long end) {
  public long nanos() {
    return end - start;
  }
}
