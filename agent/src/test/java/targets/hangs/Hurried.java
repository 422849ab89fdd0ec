package targets.hangs;

/**
 * Exits while two nested initializers are unfinished, and, given no argument, a thread waits for
 * one.
 */
public final class Hurried {
  private Hurried() {}

  public static void main(String[] args) {
    Stage.place("starter", () -> Service.use());
    if (args.length == 0) {
      Stage.start("client", () -> Pool.use());
      Stage.openOnCue();
    }
  }

  static class Service {
    static {
      Pool.use();
    }

    static void use() {}
  }

  static class Pool {
    static {
      try {
        Thread.sleep(100); // The agent takes no thread dump for a younger initializer.
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
      Stage.forEver();
    }

    static void use() {}
  }
}
