package targets.findings;

/** Initializes the nested classes that its arguments name, each on a thread that it may end. */
public final class Regressions {
  private static long nap;

  private Regressions() {}

  /** An argument is a name, or NAME=MILLIS for one that is slow. */
  public static void main(String[] args) throws InterruptedException {
    for (String argument : args) {
      String[] parts = argument.split("=", -1);
      nap = parts.length > 1 ? Long.parseLong(parts[1]) : 0;
      Thread thread = new Thread(() -> initialize(parts[0]), "<worker> & \u0001");
      thread.start();
      thread.join();
    }
  }

  private static void initialize(String name) {
    try {
      Class.forName(Regressions.class.getName() + "$" + name);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static long sleep() {
    try {
      Thread.sleep(nap);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    return nap;
  }

  static class Broken1 {
    static final int VALUE = Integer.parseInt("]]> \uD800 one");
  }

  static class Broken2 {
    static final int VALUE = Integer.parseInt("two");
  }

  static class SlowA {
    static final long VALUE = sleep();
  }

  static class SlowB {
    static final long VALUE = sleep();
  }
}
