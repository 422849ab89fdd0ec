package targets.hosts;

/** Initializes one class under a deep stack, and one under a stack beyond the limit. */
public final class DeepStack {
  public static final int DEPTH = 500;

  private DeepStack() {}

  public static void main(String[] args) {
    descend(DEPTH, true);
    descend(3 * DEPTH, false);
  }

  private static int descend(int left, boolean first) {
    return left > 0 ? descend(left - 1, first) : first ? Deep.value : Deeper.value;
  }

  static class Deep {
    static int value = Integer.parseInt("1");
  }

  static class Deeper {
    static int value = Integer.parseInt("2");
  }
}
