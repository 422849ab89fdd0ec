package clagent.analysis.error;

/** What an error did to the program, least first. */
public enum Harm {
  /** A probe, a lost race, or a miss that another loader answered. */
  NONE,
  /** It was caught by code that was not waiting for it. */
  SURVIVED,
  /** The program went on to need what it had broken. */
  RECURRING,
  /** It ended a thread or the JVM. */
  FATAL;

  public Harm or(Harm other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
