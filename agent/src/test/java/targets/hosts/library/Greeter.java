package targets.hosts.library;

/** The class that one bundle exports. */
public final class Greeter {
  public static String greeting = "hello from the library";
}
