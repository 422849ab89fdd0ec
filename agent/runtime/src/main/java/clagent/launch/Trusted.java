package clagent.launch;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import org.jspecify.annotations.Nullable;

/**
 * Starts the agent with its own permissions. Its threads and JFR's callbacks would otherwise
 * inherit the launcher's, which are next to none once the program installs a security manager.
 */
public record Trusted(String options, Instrumentation instrumentation, String jar)
    implements PrivilegedExceptionAction<@Nullable Void> {

  /** Two arguments, as premain has: reflection then reuses the method handles that it has spun. */
  @SuppressWarnings("removal")
  public static void start(Instrumentation instrumentation, String[] optionsAndJar)
      throws PrivilegedActionException {
    AccessController.doPrivileged(new Trusted(optionsAndJar[0], instrumentation, optionsAndJar[1]));
  }

  /** The words are agentmain's argument, the jar, and whether the agent was loaded before. */
  @SuppressWarnings("removal")
  public static void attach(Instrumentation instrumentation, String[] words) {
    PrivilegedAction<Thread> create =
        () -> new Attachment(words[0], instrumentation, words[1], Boolean.parseBoolean(words[2]));
    AccessController.doPrivileged(create).start();
  }

  @Override
  public @Nullable Void run() throws IOException {
    Agent.start(options, instrumentation, jar);
    return null;
  }
}
