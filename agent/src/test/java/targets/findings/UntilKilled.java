package targets.findings;

/** Loads one class at once and another after a line of input, and then waits. */
public final class UntilKilled {
  private UntilKilled() {}

  public static void main(String[] args) throws Exception {
    System.out.println(new Early().getClass());
    System.in.read();
    System.out.println(new Late().getClass());
    System.in.readAllBytes();
  }

  static class Early {}

  static class Late {}
}
