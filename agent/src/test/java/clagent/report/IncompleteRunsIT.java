package clagent.report;

import static clagent.report.Answer.recordingOf;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import targets.findings.Generators;
import targets.findings.Regressions;
import targets.findings.UntilKilled;

class IncompleteRunsIT {
  @TempDir Path folder;

  @Test
  void theFileOfALiveOrKilledJvmIsNotDamagedButDoesNotPass() throws IOException {
    Path file = folder.resolve("run.jfr");
    try (Running running =
        Fork.on(Jdk.current()).options("file=" + file).target(UntilKilled.class).start()) {
      running.await(
          "a flush",
          () -> Optional.of(Answer.to("why", "Early", file)).filter(told -> told.status() == 0));
      assertUnfinished(file);
      running.kill();
    }
    // As when the kill comes between a flush's events and its header.
    Files.write(file, new byte[] {40, 1, 2, 3}, StandardOpenOption.APPEND);
    assertUnfinished(file);
    Path whole = recordingOf(Regressions.class);
    assertThat(Answer.to("diff", "--fail-on=ERROR", whole, file).status()).isEqualTo(2);
    assertThat(Answer.to("report", "--fail-on=ERROR", "--format=junit", file).out())
        .contains("errors=\"1\"", "killed");
  }

  @Test
  void aRunThatDroppedEventsIsOneRunAndPassesNoGate() throws IOException {
    Fork fork = Fork.on(Jdk.current()).options("maxsize=1m").target(Generators.class, "20000");
    Path file = fork.runOnce().succeeded().recording();
    assertThat(Answer.to("report", "--format=json", file).json().has("overview")).isTrue();
    Answer gated = Answer.to("report", "--fail-on=INIT_DEADLOCK", file);
    assertThat(gated.status()).isEqualTo(2);
    assertThat(gated.err()).contains("dropped", "maxsize");
    assertThat(Answer.to("report", "--fail-on=CLASS_CHURN", file).status()).isEqualTo(1);

    Path baseline = Files.writeString(folder.resolve("accepted"), "SLOW_INIT INFO maybe.Dropped");
    Answer.to("report", "--write-baseline", baseline, file).text();
    assertThat(baseline).content().contains("maybe.Dropped", "CLASS_CHURN");
  }

  private static void assertUnfinished(Path file) {
    assertThat(Answer.to("report", file).text())
        .contains("ends before the JVM did")
        .doesNotContain("truncated", "damaged");
    Answer gated = Answer.to("report", "--fail-on=ERROR", file);
    assertThat(gated.status()).isEqualTo(2);
    assertThat(gated.err()).contains("cut short");
  }
}
