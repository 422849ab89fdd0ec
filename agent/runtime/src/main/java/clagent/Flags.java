package clagent;

import java.util.ArrayList;
import java.util.List;
import jdk.internal.misc.VM;

/** The JVM's own command line, read without the management beans. */
public final class Flags {
  private Flags() {}

  public static List<String> startingWith(String prefix) {
    List<String> flags = new ArrayList<>();
    for (String argument : VM.getRuntimeArguments()) {
      if (argument.startsWith(prefix)) {
        flags.add(argument);
      }
    }
    return flags;
  }

  public static boolean has(String prefix) {
    return !startingWith(prefix).isEmpty();
  }

  /** Whether the user starts a recording too; the JVM does that after the agents. */
  public static boolean askForRecording() {
    return has("-XX:StartFlightRecording");
  }
}
