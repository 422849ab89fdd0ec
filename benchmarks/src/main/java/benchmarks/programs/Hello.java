package benchmarks.programs;

/** The least a program can do, which shows the fixed cost of tracing. */
public final class Hello {
  private Hello() {}

  public static void main(String[] args) {
    System.out.println("Hello");
  }
}
