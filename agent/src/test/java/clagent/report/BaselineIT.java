package clagent.report;

import static clagent.report.Answer.recordingOf;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;
import targets.findings.Generators;
import targets.findings.Redeploys;
import targets.findings.Regressions;

class BaselineIT {
  private static final String PREFIX = "targets.findings.Regressions$";
  private static final String ENTRY = "INIT_FAILURE ERROR " + PREFIX + "Broken1";

  @TempDir Path folder;

  private final Path one = recordingOf(Regressions.class, "Broken1");
  private final Path both = recordingOf(Regressions.class, "Broken1", "Broken2");

  @Test
  void aWrittenBaselineAcceptsItsFindingsAndNoClassThatDiffersByADigit() {
    Answer.to("report", "--write-baseline", file(), one).text();
    assertThat(file()).content().startsWith("# ").contains(ENTRY + "\n");
    assertThat(gate("ERROR", one).text()).contains("in the baseline").doesNotContain("ERROR INIT");
    Answer further = gate("ERROR", both);
    assertThat(further.status()).isEqualTo(1);
    assertThat(further.out()).contains("INIT_FAILURE: " + PREFIX + "Broken2");
  }

  @ParameterizedTest
  @ValueSource(classes = {Generators.class, Redeploys.class})
  void entriesHoldNothingThatDiffersBetweenRuns(Class<?> program) throws IOException {
    Answer.to("report", "--write-baseline", file(), recordingOf(program)).text();
    assertThat(Files.readAllLines(file()).stream().filter(l -> l.matches("(CLASS_CH|LOADER_LE).*")))
        .isNotEmpty()
        .isSorted()
        .noneMatch(line -> line.matches(".*[:#]\\d.*"));
    Path again = Fork.on(Jdk.current()).target(program).run().recording();
    assertThat(gate("CLASS_CHURN,LOADER_LEAK", again).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF" + ENTRY + "\r\n",
        "# why\r\r  init-failure\terror\u00A0 " + PREFIX + "Broken1 \t",
        ENTRY + " # known\n" + ENTRY,
        "INIT_FAILURE ERROR targets.*Broken1"
      })
  void worksAsPeopleSaveIt(String text) throws IOException {
    Files.writeString(file(), text);
    Answer answer = gate("ERROR", one);
    assertThat(answer.status()).as(answer.err()).isZero();
    assertThat(answer.err()).isEmpty();
  }

  @Test
  void aRisenSeverityIsNotAccepted() throws IOException {
    Files.writeString(file(), ENTRY.replace("ERROR", "WARNING"));
    Answer answer = gate("ERROR", one);
    assertThat(answer.status()).isEqualTo(1);
    assertThat(answer.out().replaceAll("\\s+", " ")).contains("(was WARNING)");
  }

  @Test
  void anEntryThatNoLongerMatchesIsSaidAndFailsNothing() throws IOException {
    Files.writeString(file(), ENTRY + "\nSLOW_INIT INFO gone.Away\n");
    Answer answer = gate("ERROR", one);
    assertThat(answer.status()).isZero();
    assertThat(answer.err()).hasLineCount(1).contains("line 2: SLOW_INIT INFO gone.Away");
  }

  @Test
  void aRewriteKeepsCommentsAndDropsWhatNoLongerMatches() throws IOException {
    Files.writeString(
        file(), "# ours\n\nSLOW_INIT INFO gone.Away\n# above\n" + ENTRY + " # after\n# end");
    Answer.to("report", "--write-baseline", file(), both).text();
    assertThat(file())
        .content()
        .startsWith("# ours\n\n")
        .contains("# above\n" + ENTRY + "  # after\n" + ENTRY.replace('1', '2') + "\n")
        .endsWith("# end\n")
        .doesNotContain("gone.Away");
  }

  @Test
  void aFileThatIsNoBaselineIsRefusedAndKept() throws IOException {
    gate("ERROR", one).refused("no such baseline", "--write-baseline");
    Files.writeString(file(), ENTRY, UTF_16);
    gate("ERROR", one).refused("UTF-8");
    Files.writeString(file(), ENTRY + "\n<<<<<<< HEAD\n");
    gate("ERROR", one).refused("line 2", "<<<<<<<");
    Answer.to("report", "--write-baseline", file(), one).refused("line 2");
    assertThat(file()).content().contains("HEAD");
  }

  @Test
  void junitFailsWhatMatchesAndSkipsWhatIsAccepted() throws Exception {
    Files.writeString(file(), ENTRY);
    Path xml = folder.resolve("result.xml");
    Answer.to("report", "--fail-on=ERROR", "--baseline", file(), "-o", xml, one, both);
    String result = Files.readString(xml);
    assertThat(xpath("concat(/*/@failures, count(//failure), /*/@skipped)", result))
        .isEqualTo("111");
    assertThat(xpath("//testcase[failure]/@name", result)).isEqualTo(PREFIX + "Broken2");
    assertThat(xpath("//failure", result)).contains("<worker> & \\u0001", both.toString());
    assertThat(xpath("//skipped/@message", result)).contains("]]>");
    assertThat(xpath("count(//failure)", Answer.to("report", "--format=junit", both).text()))
        .isEqualTo("0");
  }

  private static String xpath(String query, String xml) throws XPathExpressionException {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(query, new InputSource(new StringReader(xml)));
  }

  private Answer gate(String failOn, Path recording) {
    return Answer.to("report", "--fail-on", failOn, "--baseline", file(), recording);
  }

  private Path file() {
    return folder.resolve("accepted.txt");
  }
}
