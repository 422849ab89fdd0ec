package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import targets.findings.SlowStart;
import targets.findings.UntilKilled;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedRecordingIT {
  @TempDir Path directory;

  @OnEachJdk
  void theChunksThatJfrLeftInAKilledJvmAreRead(Jdk jdk) {
    Path chunks;
    try (Running running = start(jdk)) {
      chunks = awaitFlushOf("Early", running);
      running.jcmd("JFR.dump", "filename=rotates.jfr");
      running.send("");
      awaitFlushOf("Late", running);
      running.kill();
    }
    assertThat(Answer.to("why", "UntilKilled$*", chunks).text())
        .contains("truncated or unfinished", "$Early", "$Late");
    File[] files = chunks.toFile().listFiles();
    Arrays.sort(files);
    assertThat(Answer.to("why", "Late", files[files.length - 1]).text()).contains("unfinished");
    assertThat(Answer.to("report", chunks).text()).contains("ends before the JVM did");
  }

  @OnEachJdk
  void aFileCutAnywhereGivesWhatWasFlushedOrOneLine(Jdk jdk) throws IOException {
    byte[] whole;
    try (Running running = Fork.on(jdk).target(UntilKilled.class).start()) {
      running.await(
          "a flush",
          () ->
              Optional.of(Answer.to("why", "Early", running.directory()))
                  .filter(told -> told.status() == 0));
      whole = Files.readAllBytes(running.terminate().recording());
    }
    assertThat(report(Arrays.copyOf(whole, whole.length - 1)).text())
        .contains("truncated", "$Early");
    for (int length : new Random(1).ints(30, 1, whole.length).toArray()) {
      Answer answer = report(Arrays.copyOf(whole, length));
      if (answer.status() == 0) {
        assertThat(answer.text()).contains("truncated");
      } else {
        answer.refused("cut.jfr");
      }
    }
  }

  @Test
  void damagedBytesNeverGiveAStackTrace() throws IOException {
    byte[] whole = Files.readAllBytes(Answer.recordingOf(SlowStart.class));
    Random random = new Random(2);
    for (int i = 0; i < 150; i++) {
      byte[] damaged = whole.clone();
      // Headers and events come first, and the bulky descriptions of the types last.
      int range = i % 3 == 0 ? 68 : i % 3 == 1 ? 8000 : whole.length;
      damaged[random.nextInt(range)] = (byte) random.nextInt();
      Answer answer = report(damaged);
      if (answer.status() != 0) {
        answer.refused("cut.jfr");
      }
    }
  }

  private Answer report(byte[] recording) throws IOException {
    return Answer.to("report", "--all", Files.write(directory.resolve("cut.jfr"), recording));
  }

  private Running start(Jdk jdk) {
    return Fork.on(jdk)
        .options("file=none")
        .flags("-XX:StartFlightRecording", "-XX:FlightRecorderOptions:repository=" + directory)
        .target(UntilKilled.class)
        .start();
  }

  private Path awaitFlushOf(String className, Running running) {
    return running.await(
        "a flush",
        () ->
            Arrays.stream(directory.toFile().listFiles(File::isDirectory))
                .map(File::toPath)
                .filter(chunks -> Answer.to("why", className, chunks).status() == 0)
                .findFirst());
  }
}
