package clagent.analysis;

import clagent.format.event.ThreadRef;
import org.jspecify.annotations.Nullable;

/** A thread that queued for a monitor, as the JVM saw it. */
public record MonitorWait(
    String monitorClass, ThreadRef thread, @Nullable ThreadRef owner, long start, long end) {
  public long nanos() {
    return end - start;
  }
}
