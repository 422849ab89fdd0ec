package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeRecordingIT {
  @TempDir Path directory;

  @Test
  void aMillionEventsFitIn512Megabytes() throws IOException {
    Exit exit = report("-Xmx512m", Flood.record(1_000_000, directory)).succeeded();
    assertThat(exit.out()).contains("1,000,000 requests", "scripts (10,000 loaders)");
    assertThat(exit.err()).isEmpty();
  }

  @Test
  void tooSmallAHeapGetsOneLine() throws IOException {
    Exit exit = report("-Xmx16m", Flood.record(100_000, directory));
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).hasLineCount(1).contains("-Xmx");
  }

  @Test
  void aTerminalSeesProgress() throws IOException {
    Answer answer = Answer.onATerminalTo("why", Flood.PREFIX + 7, Flood.record(100_000, directory));
    assertThat(answer.text()).contains("by reflection");
    assertThat(answer.err()).contains("\rreading: 100,000 events").endsWith("\r");
  }

  private static Exit report(String heap, Path recording) {
    Fork fork = Fork.on(Jdk.current()).untraced().stockVerification().flags(heap);
    return fork.jar(Built.AGENT_JAR, "report", recording.toString()).run();
  }
}
