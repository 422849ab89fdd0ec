package targets.findings;

/** One definition that fails for each reason, and a plain miss. */
public final class RefusedClasses {
  private static final String PREFIX = "targets.findings.RefusedClasses$";

  private RefusedClasses() {}

  public static void main(String[] args) {
    byte[] future = OwnLoader.bytesOf(PREFIX + "Future");
    future[7] = 120;
    OwnLoader loader =
        new OwnLoader("plugins")
            .with(PREFIX + "Future", future)
            .with(PREFIX + "Garbled", new byte[] {1, 2, 3, 4, 5, 6, 7, 8})
            .with(PREFIX + "Optional", OwnLoader.edited(PREFIX + "Optional", "$Base", "$Lost"))
            .with(PREFIX + "Needed", OwnLoader.edited(PREFIX + "Needed", "$Base", "$Gone"))
            .with(PREFIX + "User");
    for (String name : new String[] {"Future", "Garbled", "User", "Absent"}) {
      Attempt.quietly(() -> Class.forName(PREFIX + name, true, loader));
    }
    try {
      Class.forName(PREFIX + "Optional", false, loader);
    } catch (ClassNotFoundException | LinkageError absent) {
      System.out.println("without the option");
    }
    for (int i = 0; i < 2; i++) {
      Attempt.quietly(() -> loader.define(OwnLoader.bytesOf(PREFIX + "Twice")));
    }
  }

  static class Future {}

  static class Base {}

  static class Optional extends Base {}

  static class Needed extends Base {}

  static class User {
    static final Object NEEDED = new Needed();
  }

  static class Twice {}
}
