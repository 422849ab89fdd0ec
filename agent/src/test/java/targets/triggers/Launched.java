package targets.triggers;

/** A main class with supertypes, which the launcher initializes with no Java frame beneath. */
public final class Launched extends LaunchedBase implements LaunchedDefaults {
  static int n = 1;

  public static void main(String[] args) {
    System.out.println(n);
  }
}

class LaunchedBase {
  static int base = 1;
}

interface LaunchedDefaults {
  Object MARK = new Object();

  default void act() {}
}
