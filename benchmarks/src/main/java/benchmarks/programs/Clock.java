package benchmarks.programs;

/** Prints when main started, in milliseconds since the epoch. */
public final class Clock {
  public static final String MARK = "main at ";

  private Clock() {}

  public static void main(String[] args) {
    long now = System.currentTimeMillis();
    System.out.println(MARK + now);
  }
}
