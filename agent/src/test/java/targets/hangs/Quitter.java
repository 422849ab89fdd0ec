package targets.hangs;

/** Exits from an initializer; with an argument, while a shutdown hook needs that class. */
public final class Quitter {
  private Quitter() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> Settings.use(), "hook"));
    }
    Settings.use();
  }

  static class Settings {
    static {
      System.exit(0);
    }

    static void use() {}
  }
}
