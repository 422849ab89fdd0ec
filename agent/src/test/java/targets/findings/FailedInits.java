package targets.findings;

/** Initializers that fail first, that fail in turn, and that catch a failure. */
public final class FailedInits {
  private FailedInits() {}

  public static void main(String[] args) throws Exception {
    Attempt.on("warm-up", () -> new Client()).join();
    Attempt.quietly(() -> new LateClient());
    Attempt.quietly(() -> new Child());
    Attempt.quietly(() -> new Careful());
    Attempt.quietly(() -> new Native());
    try {
      new Probed();
    } catch (UnsatisfiedLinkError absent) {
      System.out.println("pure Java it is");
    }
  }

  static class Settings {
    static final int PORT = read();

    static int read() {
      try {
        return Integer.parseInt("80 80");
      } catch (NumberFormatException e) {
        throw new IllegalStateException("cannot read settings", e);
      }
    }
  }

  static class Client {
    static final int PORT = Settings.PORT;
  }

  static class LateClient {
    static final int PORT = Client.PORT;
  }

  static class Parent {
    static final int SIZE = Integer.parseInt("\u001b[2J</script>");
  }

  static class Child extends Parent {}

  static class Careful {
    static {
      Attempt.quietly(() -> new Settings());
    }
  }

  static class Probed {
    static {
      System.loadLibrary("optional-library");
    }
  }

  static class Native {
    static {
      System.loadLibrary("no-such-library");
    }
  }
}
