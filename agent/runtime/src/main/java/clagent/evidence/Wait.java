package clagent.evidence;

import org.jspecify.annotations.Nullable;

/** A thread that cannot go on until another does, as part of a stall or a deadlock. */
public record Wait(Role role, long groupId, Step step) implements Evidence {

  /** The part that it plays, which also says what the group is. */
  public enum Role {
    IN_DEADLOCK,
    BEHIND_DEADLOCK,
    BEHIND_STALL
  }

  /** What a thread can wait for. */
  public enum Kind {
    CLASS("class", "is initializing"),
    /** JVMS 5.5, steps 6 and 7: a class is marked as in progress before its supertypes are run. */
    CLAIMED_CLASS("class", "has claimed, to initialize it after its supertypes"),
    MONITOR("the monitor of", "holds"),
    LOCK("the lock", "holds"),
    TASK("the task", "is running"),
    THREAD("the end of thread", "");

    private final String noun;
    private final String owning;

    Kind(String noun, String owning) {
      this.noun = noun;
      this.owning = owning;
    }

    public boolean isClass() {
      return this == CLASS || this == CLAIMED_CLASS;
    }
  }

  /** Who waits for what. A thread is "a or b" where the JVM does not show which of them it is. */
  public record Step(
      String thread,
      long threadId,
      @Nullable String place,
      Kind kind,
      String target,
      @Nullable String loader,
      long loaderId,
      String owner) {

    /** The same words on standard error and in the report. */
    public String sentence() {
      return "thread " + thread + (place == null ? "" : ", at " + place + ",") + " " + predicate();
    }

    public String predicate() {
      String what = kind.noun + " " + target + (loader == null ? "" : " (loader " + loader + ")");
      return "waits for "
          + (kind == Kind.THREAD ? what : what + ", which thread " + owner + " " + kind.owning);
    }
  }
}
