package clagent.analysis;

/** A running total of classes and of self times, for one row of a table. */
public final class CostSum {
  private long classes;
  private long loadNanos;
  private long initNanos;

  public void countClass() {
    classes++;
  }

  public void add(Span span) {
    if (span instanceof Load) {
      loadNanos += span.selfNanos();
    } else {
      initNanos += span.selfNanos();
    }
  }

  public long classes() {
    return classes;
  }

  public long loadNanos() {
    return loadNanos;
  }

  public long initNanos() {
    return initNanos;
  }

  public long nanos() {
    return loadNanos + initNanos;
  }
}
