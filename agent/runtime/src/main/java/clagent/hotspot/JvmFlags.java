package clagent.hotspot;

import jdk.internal.misc.VM;

/** The JVM's own command line, read without the management beans. */
public final class JvmFlags {
  private static final String[] ARGUMENTS = read();

  private JvmFlags() {}

  public static int count(String prefix) {
    int count = 0;
    for (String argument : ARGUMENTS) {
      count += argument.startsWith(prefix) ? 1 : 0;
    }
    return count;
  }

  public static boolean has(String prefix) {
    return count(prefix) > 0;
  }

  /**
   * Whether even System.gc() marks while the program runs. The JVM never chooses that by itself.
   */
  public static boolean collectsConcurrently() {
    return has("-XX:+UseZGC")
        || has("-XX:+UseShenandoahGC")
        || has("-XX:+ExplicitGCInvokesConcurrent");
  }

  private static String[] read() {
    try {
      String[] arguments = VM.getRuntimeArguments();
      return arguments == null ? new String[0] : arguments; // An attached JVM may have none.
    } catch (LinkageError changed) {
      Feature.JVM_FLAGS.turnOff(changed.toString());
      return new String[0];
    }
  }
}
