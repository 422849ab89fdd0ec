package clagent.trace;

import clagent.classes.KnownLoader;
import clagent.format.Tally;
import org.jspecify.annotations.Nullable;

/** One thread's open calls. With none open it holds no class and no loader. */
final class ThreadTrace {
  final Tracing tracing;
  @Nullable OpenCall top;

  /** While set, the agent's own code is running and what it loads is not the program's doing. */
  boolean busy;

  /** What our transformer last returned, to tell it from another agent's output. */
  byte @Nullable [] lastWoven;

  /** The last request that failed, which the error that may follow does not name the loader of. */
  @Nullable String missedName;

  @Nullable KnownLoader missedIn;

  /** When the agent's work was last counted, by System.nanoTime. */
  long chargedUntil;

  /** That of the last span outside any call. */
  private @Nullable Resolution resolution;

  ThreadTrace(Tracing tracing) {
    this.tracing = tracing;
  }

  /** The innermost open call, past any that ended without the stack to say so. */
  @Nullable OpenCall top() {
    while (top != null && top.over) {
      top = top.parent;
    }
    return top;
  }

  /** That of the last span directly inside the innermost open call. */
  @Nullable Resolution resolution() {
    return top == null ? resolution : top.resolution;
  }

  void setResolution(@Nullable Resolution last) {
    if (top == null) {
      resolution = last;
    } else {
      top.resolution = last;
    }
  }

  boolean isMuted() {
    OpenCall call = top();
    return busy || (call != null && call.mutes);
  }

  /**
   * Counts the time since then as the agent's own, and takes it out of the span that it fell in.
   */
  void chargeAgent(long since) {
    chargedUntil = System.nanoTime();
    long nanos = chargedUntil - since;
    tracing.totals.add(Tally.AGENT_NANOS, nanos);
    TimedCall span = TimedCall.around(top);
    if (span != null) {
      span.leaveOut(nanos);
    }
  }
}
