package clagent.analysis.finding;

import clagent.analysis.BadRecordingException;
import clagent.analysis.TraceReader;
import clagent.testing.Fork;
import clagent.testing.Running;
import java.nio.file.Path;
import java.util.Optional;

/** Runs the programs that wait for a cue once their threads are in place. */
final class Staged {
  private Staged() {}

  /** Returns once the JVM's own thread dump shows so many threads waiting for a class. */
  static Running start(Fork fork, Class<?> program, int waiting) {
    Running running =
        fork.flags("-Djdk.virtualThreadScheduler.parallelism=8").target(program).start();
    try {
      running.awaitLine("placed");
      running.await(
          waiting + " threads waiting for classes",
          () ->
              Optional.of(running.jcmd("Thread.print"))
                  .filter(dump -> count(dump, "Class initialization monitor") >= waiting));
      return running;
    } catch (AssertionError e) {
      running.close();
      throw e;
    }
  }

  static long count(String text, String inLine) {
    return text.lines().filter(line -> line.contains(inLine)).count();
  }

  static Found found(Path recording, FindingKind kind) throws BadRecordingException {
    return new Found(
        Findings.in(TraceReader.read(recording)).stream().filter(f -> f.kind() == kind).toList());
  }
}
