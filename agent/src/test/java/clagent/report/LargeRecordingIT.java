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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeRecordingIT {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "LOADS, '1,000,000 requests (0 not found)'",
    "MISSES, '(1,000,000 not found)'",
    "DEFINITIONS, 'made 1,000,000 classes'"
  })
  void aMillionEventsFitIn512Megabytes(Flood flood, String said) throws IOException {
    Exit exit = report("-Xmx512m", flood.record(1_000_000, directory)).succeeded();
    assertThat(exit.out()).contains(said);
    assertThat(exit.err()).isEmpty();
  }

  @Test
  void tooSmallAHeapGetsOneLine() throws IOException {
    Exit exit = report("-Xmx16m", Flood.LOADS.record(100_000, directory));
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).hasLineCount(1).contains("-Xmx");
  }

  @Test
  void aTerminalSeesProgress() throws IOException {
    Answer answer =
        Answer.onATerminalTo("why", Flood.PREFIX + 7, Flood.MISSES.record(100_000, directory));
    assertThat(answer.text()).contains("Not found 1 time");
    assertThat(answer.err()).contains("\rreading: 100,000 events").endsWith("\r");
  }

  private static Exit report(String heap, Path recording) {
    Fork fork = Fork.on(Jdk.current()).untraced().stockVerification().flags(heap);
    return fork.jar(Built.AGENT_JAR, "report", recording.toString()).run();
  }
}
