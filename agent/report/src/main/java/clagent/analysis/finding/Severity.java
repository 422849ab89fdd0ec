package clagent.analysis.finding;

import clagent.analysis.error.Harm;

/** How much a finding matters, worst first. */
public enum Severity {
  /** Something failed or hangs. A healthy application has none. */
  ERROR,
  /** It costs time or memory now, or can fail in another run. */
  WARNING,
  /** True, but often intended. */
  INFO;

  static Severity of(Harm harm) {
    return switch (harm) {
      case NONE -> INFO;
      case SURVIVED -> WARNING;
      case RECURRING, FATAL -> ERROR;
    };
  }

  public boolean isWorseThan(Severity other) {
    return compareTo(other) < 0;
  }

  public static Severity worse(Severity one, Severity other) {
    return one.isWorseThan(other) ? one : other;
  }
}
