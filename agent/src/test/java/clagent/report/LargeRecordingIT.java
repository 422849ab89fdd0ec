package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import targets.findings.ManyClasses;

class LargeRecordingIT {
  private static Path recording;

  /** Each class makes a request, a definition and an initialization. */
  @BeforeAll
  static void recordAMillionEvents() {
    Fork fork = Fork.on(Jdk.current()).stockVerification().options("maxsize=2g");
    recording = fork.target(ManyClasses.class, "340000").run().succeeded().recording();
  }

  @AfterAll
  static void freeTheDisk() throws IOException {
    Files.delete(recording);
  }

  @Test
  void aMillionEventsFitIn512Megabytes() {
    Exit exit = report("-Xmx512m").succeeded();
    assertThat(exit.out()).contains("made 340,000 classes").doesNotContain("dropped to stay");
    assertThat(exit.err()).isEmpty();
  }

  @Test
  void tooSmallAHeapGetsOneLine() {
    Exit exit = report("-Xmx24m");
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).hasLineCount(1).contains("-Xmx");
  }

  @Test
  void aTerminalSeesProgress() {
    Answer answer = Answer.onATerminalTo("why", "ManyClasses", recording);
    assertThat(answer.text()).contains("targets.findings.ManyClasses, in loader app");
    assertThat(answer.err()).contains("\rreading: 1,000,000 events").endsWith("\r");
  }

  private static Exit report(String heap) {
    Fork fork = Fork.on(Jdk.current()).untraced().stockVerification().flags(heap);
    return fork.jar(Built.AGENT_JAR, "report", recording.toString()).run();
  }
}
