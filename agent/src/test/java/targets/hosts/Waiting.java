package targets.hosts;

/** Runs the triggers and waits for a line: "halt" halts the JVM, any other ends the program. */
public final class Waiting {
  public static void main(String[] args) throws Throwable {
    Triggers.main(args);
    System.out.println("waiting");
    if (System.in.read() == 'h') {
      Runtime.getRuntime().halt(3);
    }
  }
}
