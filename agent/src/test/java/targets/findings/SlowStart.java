package targets.findings;

/** A slow initializer inside a quick one. Given an argument, it is as it was before a change. */
public final class SlowStart {
  static long pause = 600;

  private SlowStart() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      pause = 0;
      new Dropped();
      System.out.println(Eager.class);
      // These shift the numbers in the names of the classes that are generated later.
      Runnable first = () -> {};
      first.run();
    } else {
      new Added();
      new Eager();
    }
    Runnable use = () -> new Facade();
    use.run();
  }

  static class Facade {
    static final int SIZE = Tables.SIZE;
  }

  static class Tables {
    static final int SIZE = fill();

    static int fill() {
      try {
        Thread.sleep(pause);
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
      return 1;
    }
  }

  static class Added {}

  static class Dropped {}

  static class Eager {}
}
