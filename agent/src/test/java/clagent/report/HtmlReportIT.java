package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Fork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import targets.findings.Markup;

/** What can be told of the page without a browser. */
class HtmlReportIT {
  private final Path recording = Answer.recordingOf(Markup.class);

  @Test
  void theJarAloneWritesAPageThatHoldsItsLibraryAndNoNameAsMarkup() {
    String page =
        Fork.reportTool("report", "--format", "HTML", recording.toString()).succeeded().out();
    assertThat(page)
        .startsWith("<!doctype html>")
        .contains("d3js.org", "Permission to use, copy", "onerror")
        .doesNotContain("<img", "<script src", recording.getParent().toString());
    assertThat(PageText.unpacked(page))
        .contains("INIT_FAILURE")
        .doesNotContain(recording.getParent().toString());
  }

  @Test
  void theJarHoldsOnlyTheBundleAndTheLicenceOfD3() throws IOException {
    try (ZipFile jar = new ZipFile(Built.AGENT_JAR.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .filteredOn(name -> name.contains("/d3/") && !name.endsWith("/"))
          .map(name -> Path.of(name).getFileName().toString())
          .containsExactlyInAnyOrder("d3.min.js", "LICENSE");
    }
  }

  @Test
  void theGateStillFailsAndThePageIsWritten() {
    Answer answer = Answer.to("report", "--format=html", "--fail-on=INIT_FAILURE", recording);
    assertThat(answer.status()).isEqualTo(1);
    assertThat(answer.out()).endsWith("</html>\n");
  }

  @Test
  void aTerminalIsSparedThePage() {
    Answer.onATerminalTo("report", "--format=html", recording).refused("--output report.html");
  }
}
