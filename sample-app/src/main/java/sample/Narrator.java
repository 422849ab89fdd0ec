package sample;

/** The tour's output. */
public final class Narrator {
  private Narrator() {}

  /** What the program itself can see. */
  public static void say(String fact) {
    System.out.println("   " + fact);
  }

  public static void initializing(Class<?> type) {
    say(type.getSimpleName() + " initializes");
  }

  /** What only the recording can show. */
  public static void lookFor(String evidence) {
    say("look for: " + evidence);
  }
}
