package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Archive;
import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.Running;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import targets.hangs.StuckRequest;

class OpenRequestsIT {
  private static Fork fork(String ending) throws IOException {
    Path folder = Built.newDirectory("open");
    return Fork.on(Jdk.current())
        .target(
            StuckRequest.class,
            ending,
            new Archive().with("p.Slow", 1).write(folder.resolve("slow.jar")),
            new Archive().with("p.Stuck", 1).write(folder.resolve("stuck.jar")),
            new Archive().with("p.Idle", 1).write(folder.resolve("idle.jar")));
  }

  private static void assertToldOfTheStuckRequestAlone(Path recording) {
    String[] told = {
      "A request for p.Stuck had not ended",
      "StuckRequest.ask:",
      "on thread asker",
      "lib > bootstrap",
      "stuck.jar"
    };

    assertThat(Answer.to("why", "Stuck", recording).text()).containsSubsequence(told);
    assertThat(Answer.to("report", recording).text())
        .containsSubsequence(told)
        .doesNotContain("p.Slow had not ended");
    assertThat(
            Answer.to("report", "--format", "json", recording).json().get("unusedJars").toString())
        .contains("idle.jar")
        .doesNotContain("stuck.jar");
  }

  @Test
  void aRequestThatIsOpenAtExitIsToldAndItsJarIsNotUnused() throws IOException {
    assertToldOfTheStuckRequestAlone(fork("return").run().succeeded().recording());
  }

  @Test
  void soIsOneInAKilledJvmButNotOneThatWasOnlySlow() throws IOException {
    try (Running running = fork("wait").start()) {
      running.awaitTrace(trace -> !trace.events("OpenRequest").list().isEmpty());
      running.send("");
      running.awaitTrace(
          trace ->
              !trace.events("ResourceCopy").where("resource", "p/Stuck.class").list().isEmpty());

      assertToldOfTheStuckRequestAlone(running.kill().recording());
    }
  }
}
