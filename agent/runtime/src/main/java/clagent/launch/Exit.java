package clagent.launch;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.Worker;
import clagent.format.Cause;
import clagent.format.Tally;
import clagent.hotspot.Access;
import clagent.record.Recorder;
import clagent.trace.Failures;
import clagent.trace.Tracing;
import java.io.File;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Ends the recording after the program's own shutdown hooks. The work is done by a thread that is
 * running already: the exiting one may be short of stack, and the JVM unable to start another.
 */
final class Exit implements Worker.Job {
  /** Above the sum of the waits inside. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(10);

  private final Tracing tracing;
  private final Housekeeping housekeeping;
  private final Worker.Job[] completion;
  private final Recorder recorder;
  private final String jar;
  private final boolean quiet;
  private final AtomicBoolean due = new AtomicBoolean();

  Exit(Tracing tracing, Housekeeping housekeeping, Recorder recorder, String jar, boolean quiet) {
    this.tracing = tracing;
    this.housekeeping = housekeeping;
    this.completion = housekeeping.completion();
    this.recorder = recorder;
    this.jar = jar;
    this.quiet = quiet;
  }

  /** The worker must have this among its jobs. */
  void register(Worker worker) {
    Runnable unfinished =
        new Runnable() {
          @Override
          public void run() {
            tracing.reportUnfinished();
          }
        };
    Runnable hook =
        new Runnable() {
          @Override
          public void run() {
            try {
              tracing.untraced(unfinished);
            } finally {
              due.set(true);
              worker.awaitRound(PATIENCE);
            }
          }
        };
    if (!Access.runLastAtExit(hook)) {
      Runtime.getRuntime()
          .addShutdownHook(
              new AgentThread("cl-agent exit") {
                @Override
                protected void work() {
                  hook.run();
                }
              });
    }
  }

  @Override
  public void run() {
    if (!due.getAndSet(false)) {
      return;
    }
    for (Worker.Job step : completion) {
      Worker.runGuarded(step);
    }
    File file;
    try {
      housekeeping.reportEnd();
    } finally {
      file = recorder.finish();
    }
    Stderr.sayFault();
    recorder.sayOverflow();
    if (file != null && !quiet) {
      Stderr.say(summary(file));
    }
  }

  private String summary(File file) {
    long initializers = 0;
    for (Cause cause : Cause.values()) {
      initializers += cause.isTrigger() ? tracing.totals.references(cause).sum() : 0;
    }
    String lastWords = Failures.lastWords();
    return "wrote "
        + file
        + ": "
        + count(tracing.totals.total(Tally.DEFINITIONS), "class", "es")
        + " defined, "
        + count(initializers, "initializer", "s")
        + " run"
        + ifAny(Tally.FAILED_INITIALIZATIONS, "failed initializer")
        + ifAny(Tally.FAILED_DEFINITIONS, "failed definition")
        + ifAny(Tally.DEADLOCKS, "deadlock")
        + ifAny(Tally.LOADER_DEADLOCKS, "loader deadlock")
        + ifAny(Tally.DROPPED_EVENTS, "dropped event")
        + ifAny(Tally.AGENT_ERRORS, "agent fault")
        + (lastWords == null ? "" : ". " + lastWords)
        + ". Next: java -jar "
        + quoted(jar)
        + " report "
        + quoted(file.toString());
  }

  private String ifAny(Tally tally, String noun) {
    return tracing.totals.total(tally) == 0
        ? ""
        : ", " + count(tracing.totals.total(tally), noun, "s");
  }

  private static String count(long count, String noun, String plural) {
    return count + " " + noun + (count == 1 ? "" : plural);
  }

  private static String quoted(String path) {
    return path.contains(" ") ? '"' + path + '"' : path;
  }
}
