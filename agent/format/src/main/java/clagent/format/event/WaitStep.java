package clagent.format.event;

import org.jspecify.annotations.Nullable;

/** Who waits for what. A thread is "a or b" where the JVM does not show which of them it is. */
public record WaitStep(
    String thread,
    long threadId,
    @Nullable String place,
    WaitKind kind,
    String target,
    @Nullable String loader,
    long loaderId,
    String owner,
    @Nullable String loading) {

  /** The same words on standard error and in the report. */
  public String sentence() {
    String aside =
        (place == null ? "" : ", at " + place) + (loading == null ? "" : ", loading " + loading);
    return "thread " + thread + aside + (aside.isEmpty() ? " " : ", ") + predicate();
  }

  public String predicate() {
    String what = kind.noun + " " + target + (loader == null ? "" : " (loader " + loader + ")");
    return "waits for "
        + (kind == WaitKind.THREAD ? what : what + ", which thread " + owner + " " + kind.owning);
  }
}
