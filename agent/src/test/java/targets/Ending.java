package targets;

import java.io.IOException;

/** Ends in the way that its argument names, with a shutdown hook that loads classes late. */
public final class Ending {
  static class Early {
    static int n = 1;
  }

  static class Idle {
    static int n = 1;
  }

  static class InHook {
    static int n = 1;
  }

  public static void main(String[] args) throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(Ending::lateWork, "hook"));
    System.out.println(Early.n + " " + Idle.class);
    switch (args[0]) {
      case "exit" -> System.exit(7);
      case "throw" -> throw new IllegalStateException("uncaught");
      case "wait" -> {
        System.out.println("waiting");
        System.in.read();
      }
      default -> System.out.println("returning");
    }
  }

  /** Dawdles, so that a recording that did not wait for this hook would be over. */
  private static void lateWork() {
    try {
      Thread.sleep(500);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    System.out.println(InHook.n);
  }
}
