package targets.hosts;

import java.util.ArrayList;
import java.util.List;

/**
 * Uses fresh classes with ever more stack or heap, starting from none. It prints how many of them
 * have failed for good, and then runs the triggers on the same thread.
 */
@SuppressWarnings("InfiniteRecursion")
public final class Exhaustion {
  private static final int DEPTHS = 1200;
  private static final int RATIONS = 10;

  private static Runnable[] victims;
  private static int used;
  private static Object[] ballast;

  /** Running it loads a class with no initializer, which nothing can make fail. */
  public static final class Plain implements Runnable {
    public static final class State {
      static int runs;
    }

    @Override
    public void run() {
      State.runs++;
    }
  }

  /** Its initializer is what runs out. */
  static class Bottomless {
    static int depth = descend();

    static int descend() {
      return descend() + 1;
    }
  }

  static class Greedy {
    static long[] table = new long[1 << 28];
  }

  public static void main(String[] args) throws Throwable {
    boolean stack = args[0].equals("stack");
    // Even untraced, the JVM would fail this class by first needing it with nothing left.
    Class.forName("java.lang.ExceptionInInitializerError");
    System.out.println("plain " + failures(stack, Plain.class, Plain.State.class, false));
    System.out.println("unloaded " + failures(stack, Plugin.class, Plugin.State.class, false));
    System.out.println("loaded " + failures(stack, Plugin.class, Plugin.State.class, true));
    try {
      System.out.println(stack ? Bottomless.depth : Greedy.table.length);
    } catch (StackOverflowError | OutOfMemoryError expected) {
      Triggers.main(args);
    }
  }

  private static int failures(
      boolean stack, Class<? extends Runnable> user, Class<?> state, boolean preload)
      throws Exception {
    List<Runnable> fresh = new ArrayList<>();
    for (int i = 0; i < (stack ? DEPTHS : RATIONS); i++) {
      Copies loader = new Copies(user, state);
      fresh.add(loader.create(user));
      if (preload) {
        Class.forName(state.getName(), false, loader);
      }
    }
    victims = fresh.toArray(new Runnable[0]);
    used = 0;
    if (stack) {
      atEveryDepth();
    } else {
      withEveryRation();
    }
    int failures = 0;
    for (Runnable victim : victims) {
      try {
        victim.run();
      } catch (NoClassDefFoundError failed) {
        failures++;
      }
    }
    return failures;
  }

  private static void atEveryDepth() {
    try {
      atEveryDepth();
    } catch (StackOverflowError bottom) {
      // From here on, each frame has a little more room than the last.
    }
    if (used < victims.length) {
      try {
        victims[used++].run();
      } catch (StackOverflowError expected) {
        // Whether that lasts is counted later.
      }
    }
  }

  private static void withEveryRation() {
    for (Runnable victim : victims) {
      fillHeap();
      for (int i = used++ * used * 16; i > 0 && ballast != null; i--) {
        ballast = (Object[]) ballast[0];
      }
      try {
        victim.run();
      } catch (OutOfMemoryError expected) {
        // Whether that lasts is counted later.
      }
    }
    ballast = null;
  }

  private static void fillHeap() {
    // Large links first, so that a full collection has few objects to visit.
    for (int size = ballast == null ? 1 << 16 : 16; size >= 16; size >>= 6) {
      try {
        while (true) {
          Object[] link = new Object[size];
          link[0] = ballast;
          ballast = link;
        }
      } catch (OutOfMemoryError full) {
        // Smaller ones may still fit.
      }
    }
  }
}
