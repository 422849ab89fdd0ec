package targets.findings;

import java.util.ArrayList;
import java.util.List;

/** An initializer that does next to nothing, but during which the collector runs for long. */
public final class PausedInit {
  private static final List<Object> LIVE = new ArrayList<>();

  private PausedInit() {}

  public static void main(String[] args) {
    for (int i = 0; i < 2_000_000; i++) {
      LIVE.add(new Object());
    }
    System.out.println(new Unlucky().getClass());
  }

  static class Unlucky {
    static {
      for (long start = System.nanoTime(); System.nanoTime() - start < 150_000_000; ) {
        System.gc();
      }
    }
  }
}
