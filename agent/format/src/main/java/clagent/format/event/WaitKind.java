package clagent.format.event;

/** What a thread can wait for. */
public enum WaitKind {
  CLASS("class", "is initializing"),
  /** JVMS 5.5, steps 6 and 7: a class is marked as in progress before its supertypes are run. */
  CLAIMED_CLASS("class", "has claimed, to initialize it after its supertypes"),
  MONITOR("the monitor of", "holds"),
  LOCK("the lock", "holds"),
  TASK("the task", "is running"),
  THREAD("the end of thread", "");

  final String noun;
  final String owning;

  WaitKind(String noun, String owning) {
    this.noun = noun;
    this.owning = owning;
  }

  public boolean isClass() {
    return this == CLASS || this == CLAIMED_CLASS;
  }
}
