package targets.findings;

/** One name that two loaders define, one fails to define, and one cannot see. */
public final class Namesakes {
  private static final String NAME = "targets.findings.Namesakes$Part";

  private Namesakes() {}

  public static void main(String[] args) throws Exception {
    OwnLoader late = new OwnLoader("late", null);
    Attempt.quietly(() -> late.loadClass(NAME));
    late.with(NAME).loadClass(NAME);
    new OwnLoader("sound", null).with(NAME).loadClass(NAME);
    byte[] future = OwnLoader.bytesOf(NAME);
    future[7] = 120;
    Attempt.quietly(() -> new OwnLoader("broken", null).with(NAME, future).loadClass(NAME));
    OwnLoader blind = new OwnLoader("blind", null);
    for (int i = 0; i < 7; i++) {
      Attempt.quietly(() -> blind.loadClass(NAME));
    }
  }

  static class Part {}
}
