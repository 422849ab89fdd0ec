package targets.floods;

import java.util.Random;
import targets.loading.Copier;

/** Starts up, floods the recording in one way, repeats a miss, and fails an initializer. */
public final class Flood {
  public static final int COUNT = 20_000;
  public static final String REPEATED = "no.such.Repeated";

  /** What there is too much of. */
  public enum Of {
    CLASSES,
    /** Misses, each under a deep stack that no other has. */
    STACKS,
    /** Misses, of names far longer than most. */
    NAMES
  }

  static class Early {
    static final Object READY = new Object();
  }

  static class Copied {
    static final Object STATE = new Object();
  }

  static class Late {
    static final int BROKEN = Integer.parseInt("late");
  }

  private static final ClassLoader EMPTY = new ClassLoader("empty", null) {};
  private static final Random TURNS = new Random(1);

  public static void main(String[] args) throws Exception {
    System.out.println(Early.READY);
    Of kind = Of.valueOf(args[0]);
    for (int i = 0; i < COUNT; i++) {
      switch (kind) {
        case CLASSES ->
            Class.forName("targets.floods.Flood$Copied", true, new Copier("throwaway", null));
        case STACKS -> descend(64, "No" + i);
        case NAMES -> descend(0, "類".repeat(300) + i);
      }
    }
    for (int i = 0; i < COUNT; i++) {
      descend(0, REPEATED);
    }
    try {
      System.out.println(Late.BROKEN);
    } catch (ExceptionInInitializerError expected) {
      System.out.println(expected.getCause());
    }
  }

  private static void descend(int depth, String name) {
    if (depth == 0) {
      try {
        throw new AssertionError("found " + EMPTY.loadClass(name));
      } catch (ClassNotFoundException expected) {
        // The miss is the point.
      }
    } else if (TURNS.nextBoolean()) {
      descend(depth - 1, name);
    } else {
      descend(Math.max(0, depth - 1), name); // Another line, so another stack.
    }
  }
}
