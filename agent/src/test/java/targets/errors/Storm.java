package targets.errors;

/**
 * Errors by the hundred thousand, errors with no stack left, and then one that ends the program.
 */
public final class Storm {
  private Storm() {}

  public static void main(String[] args) {
    Object text = "text";
    long caught = 0;
    for (int i = 0; i < 100_000; i++) {
      try {
        throw i % 2 == 0 ? new NoSuchMethodError("same") : new NoClassDefFoundError("p/Class" + i);
      } catch (LinkageError expected) {
        caught++;
      }
      try {
        caught += (Integer) text;
      } catch (ClassCastException ordinary) {
        caught++;
      }
    }
    System.out.println(caught + " " + deep());
    throw new NoClassDefFoundError("last/Straw");
  }

  /** Makes an error at each depth on the way back from an overflow. */
  @SuppressWarnings("InfiniteRecursion")
  private static boolean deep() {
    try {
      deep();
    } catch (StackOverflowError full) {
      // The way back begins.
    }
    return new NoSuchFieldError("deep").getMessage() != null;
  }
}
