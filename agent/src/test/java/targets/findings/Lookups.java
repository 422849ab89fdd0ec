package targets.findings;

/** Lookups that fail: through the wrong loader, too early, again and again, and once. */
public final class Lookups {
  private static final String PREFIX = "targets.findings.Lookups$";

  private Lookups() {}

  public static void main(String[] args) throws Exception {
    OwnLoader plugin = plugin("plugin", "Unseen");
    plugin.loadClass(PREFIX + "Unseen");
    Attempt.on("pool-worker", () -> Class.forName(PREFIX + "Unseen")).join();

    has(PREFIX + "Latest");
    plugin("installed-later", "Latest").loadClass(PREFIX + "Latest");

    for (int i = 0; i < 1500; i++) {
      has("optional.Often");
      has("java.lang.String");
    }
    for (int i = 0; i < 150; i++) {
      has("optional.Once" + i);
    }
    for (int i = 0; i < 120; i++) {
      Attempt.quietly(() -> new OwnLoader("request").loadClass("optional.PerRequest"));
    }
    OwnLoader compiler = new OwnLoader("compiler");
    has(PREFIX + "Cached");
    compiler.define(OwnLoader.edited(PREFIX + "Sample", "$Sample", "$Cached"));
    compiler.define(OwnLoader.edited(PREFIX + "Sample", "$Sample", "$Script"));
    has(PREFIX + "Script");
    System.out.println(plugin.getName() + compiler.getName());
  }

  private static OwnLoader plugin(String name, String className) {
    return new OwnLoader(name)
        .with(PREFIX + className, OwnLoader.edited(PREFIX + "Sample", "$Sample", "$" + className));
  }

  private static boolean has(String name) {
    try {
      return ClassLoader.getSystemClassLoader().loadClass(name) != null;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  static class Sample {}
}
