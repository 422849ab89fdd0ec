package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsageTest {
  @TempDir Path directory;

  @Test
  void helpNamesTheCommandsAndTheirOptions() {
    assertThat(Answer.to("--help").text()).contains("report", "why", "diff", "-javaagent");
    assertThat(Answer.to("report", "--help").text()).contains("--fail-on", "--format", "--output");
    assertThat(Answer.to("--version").text()).startsWith("cl-agent ");
    assertThat(Answer.to().status()).isEqualTo(2);
  }

  @Test
  void aWrongWordGetsOneLineThatNamesIt() {
    Answer.to("app.jfr").refused("app.jfr", "report, why, diff");
    Answer.to("report").refused("INPUT");
    Answer.to("report", "--colour", "a.jfr").refused("--colour");
    Answer.to("report", "--format", "xml", "a.jfr").refused("xml", "JSON");
    Answer.to("report", "--fail-on", "LEAK", "a.jfr").refused("'LEAK'", "LOADER_LEAK");
    Answer.to("report", "--top", "0", "a.jfr").refused("--top");
    Answer.to("why", "a.jfr", "Apple").refused("why Apple a.jfr");
  }

  @Test
  void aFileThatIsNoRecordingGetsOneLine() throws IOException {
    Path file = directory.resolve("my run.jfr");
    Answer.to("report", file).refused("my run.jfr", "no such file");
    Answer.to("report", directory).refused("no recording in it");
    Answer.to("why", "A", Files.createFile(file)).refused("empty");
    Answer.to("diff", Files.writeString(file, "hi"), file).refused("not a JFR recording");
    Answer.to("report", Files.writeString(file, "FLR\0\0\2")).refused("cut off");
  }

  @Test
  void aRecordingWithoutOurEventsGetsOneLine() throws IOException {
    Path file = directory.resolve("plain.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.JVMInformation");
      recording.start();
      recording.dump(file);
    }
    Answer.to("report", file).refused("no cl-agent events");
  }

  @Test
  void theOutputNeverOverwritesARecording() throws IOException {
    Path file = Files.writeString(directory.resolve("run"), "kept");
    Path other = Files.writeString(directory.resolve("other.jfr"), "kept");
    Answer.to("report", "--output", file, file).refused("overwrite");
    Answer.to("report", "--output", other, file).refused("overwrite");
    Answer.to("report", "--output", directory.resolve("a/b"), file).refused("no directory");
    assertThat(file).hasContent("kept");
    assertThat(other).hasContent("kept");
  }
}
