package clagent.launch;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.Tally;
import clagent.jfr.AgentRecording;
import clagent.trace.Initialization;
import java.nio.file.Path;
import jdk.internal.access.SharedSecrets;
import org.jspecify.annotations.Nullable;

/** Writes the recording after the program's own shutdown hooks have ended. */
final class Exit extends AgentThread {
  /** The last of the JDK's system hooks; slot 1 runs the program's. */
  private static final int SLOT = 9;

  private final AgentRecording recording;
  private final @Nullable Thread jfrHook;
  private final String jar;
  private final boolean quiet;

  Exit(AgentRecording recording, @Nullable Thread jfrHook, String jar, boolean quiet) {
    super("cl-agent exit");
    this.recording = recording;
    this.jfrHook = jfrHook;
    this.jar = jar;
    this.quiet = quiet;
  }

  /** The work gets its own thread: the exiting one may be interrupted, or short of stack. */
  void register() {
    SharedSecrets.getJavaLangAccess()
        .registerShutdownHook(
            SLOT,
            false,
            new Runnable() {
              @Override
              public void run() {
                try {
                  Initialization.reportUnfinished();
                } finally {
                  start();
                  await(Exit.this);
                }
              }
            });
  }

  @Override
  protected void work() {
    try {
      Path file = recording.finish();
      Stderr.sayFault();
      if (file != null && !quiet) {
        Stderr.say(summary(file));
      }
    } finally {
      if (jfrHook != null) {
        jfrHook.start();
        await(jfrHook);
      }
    }
  }

  private String summary(Path file) {
    long initializers = 0;
    for (Cause cause : Cause.values()) {
      initializers += cause.isTrigger() ? Totals.SHARED.references(cause).sum() : 0;
    }
    return "wrote "
        + file
        + ": "
        + count(Totals.SHARED.total(Tally.DEFINITIONS), "class", "es")
        + " defined, "
        + count(initializers, "initializer", "s")
        + " run"
        + ifAny(Tally.FAILED_INITIALIZATIONS, "failed initializer")
        + ifAny(Tally.FAILED_DEFINITIONS, "failed definition")
        + ifAny(Tally.DEADLOCKS, "deadlock")
        + ifAny(Tally.DROPPED_EVENTS, "dropped event")
        + ifAny(Tally.AGENT_ERRORS, "agent fault")
        + ". Next: java -jar "
        + quoted(jar)
        + " report "
        + quoted(file.toString());
  }

  private static String ifAny(Tally tally, String noun) {
    return Totals.SHARED.total(tally) == 0
        ? ""
        : ", " + count(Totals.SHARED.total(tally), noun, "s");
  }

  private static String count(long count, String noun, String plural) {
    return count + " " + noun + (count == 1 ? "" : plural);
  }

  private static String quoted(String path) {
    return path.contains(" ") ? '"' + path + '"' : path;
  }
}
