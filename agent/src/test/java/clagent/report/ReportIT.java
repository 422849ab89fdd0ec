package clagent.report;

import static clagent.report.Answer.recordingOf;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import targets.Hello;
import targets.findings.FailedInits;
import targets.findings.Generators;
import targets.findings.Redeploys;

class ReportIT {
  private static Path tour(Jdk jdk) {
    return Fork.on(jdk).sample().runOnce().succeeded().recording();
  }

  @OnEachJdk
  void theTourFitsTwoScreensWithFindingsFirst(Jdk jdk) {
    Answer answer = Answer.to("report", tour(jdk));
    assertThat(answer.text())
        .containsSubsequence(
            "Findings",
            "DUPLICATE_CLASS",
            "by jar",
            "sample-app.jar",
            "by package",
            "by class",
            "Triggers",
            "4 MAIN_CLASS 1",
            "passive:",
            "never initialized",
            "Loaders",
            "bootstrap",
            "platform",
            "app",
            "at depth 2",
            "also asks",
            "Jars from which",
            "Not traced or dropped")
        .doesNotContain("ERROR");
    assertThat(answer.out().lines()).hasSizeLessThan(110);
    assertThat(Answer.to("report", "--all", tour(jdk)).out().lines()).hasSizeGreaterThan(150);
  }

  @OnEachJdk
  void aHealthyProgramHasNoFindingAndNoGap(Jdk jdk) {
    Path recording = Fork.on(jdk).target(Hello.class).runOnce().succeeded().recording();
    assertThat(Answer.to("report", recording).text())
        .contains("Findings: none", "Not traced or dropped: nothing");
  }

  @Test
  void closedLoadersThatNoCollectionHasJudgedAreMentioned() {
    Fork fork = Fork.on(Jdk.current()).flags("-XX:+DisableExplicitGC").target(Redeploys.class);
    assertThat(Answer.to("report", fork.runOnce().recording()).text())
        .contains("7 closed loaders alive", "GC.run")
        .doesNotContain("LOADER_LEAK");
  }

  @Test
  void whatWasDroppedIsSaidAndNothingIsConcludedFromItsAbsence() {
    Fork fork = Fork.on(Jdk.current()).options("maxsize=1m").target(Generators.class, "20000");
    assertThat(Answer.to("report", fork.run().succeeded().recording()).text())
        .contains("events dropped", "never initialized: none seen", "no jar is called unused");
  }

  @Test
  void namesTheJarsFromWhichNothingWasLoaded(@TempDir Path directory) throws IOException {
    Path spare = Files.copy(Built.SAMPLE_JAR, directory.resolve("spare.jar"));
    Fork fork =
        Fork.on(Jdk.current())
            .program("-cp", Built.SAMPLE_JAR + File.pathSeparator + spare, "sample.Tour", "array");
    JsonObject report =
        Answer.to("report", "--format=json", fork.run().succeeded().recording()).json();
    assertThat(report.getAsJsonArray("unusedJars"))
        .extracting(jar -> jar.getAsJsonObject().get("source").getAsString())
        .containsExactly(spare.toString());
  }

  @Test
  void theTablesAddUpToTheTotals() {
    JsonObject report = Answer.to("report", "--format=json", "--all", tour(Jdk.current())).json();
    for (String table : new String[] {"bySource", "byPackage"}) {
      for (String time : new String[] {"loadNanos", "initNanos"}) {
        long sum =
            report.getAsJsonObject("costs").getAsJsonArray(table).asList().stream()
                .mapToLong(row -> row.getAsJsonObject().get(time).getAsLong())
                .sum();
        assertThat(sum)
            .isPositive()
            .isEqualTo(report.getAsJsonObject("overview").get(time).getAsLong());
      }
    }
  }

  @Test
  void jsonHasThePublicFieldsOfAFinding() {
    JsonObject report =
        Answer.to("report", "--format", "JSON", recordingOf(FailedInits.class)).json();
    JsonObject first = report.getAsJsonArray("findings").get(0).getAsJsonObject();
    assertThat(first.keySet())
        .contains("kind", "severity", "summary", "classes", "loaders", "threads", "advice");
    assertThat(first.getAsJsonObject("evidence").getAsJsonPrimitive("count").isNumber()).isTrue();
  }

  @Test
  void aMessageCannotActOnTheTerminal() {
    assertThat(Answer.to("report", recordingOf(FailedInits.class)).out())
        .contains("\\u001b[2J</script>")
        .doesNotContain("\u001b");
  }

  @Test
  void failOnTakesKindsAndSeveritiesAsTheyAreTyped() {
    Path recording = recordingOf(FailedInits.class);
    assertThat(Answer.to("report", "--fail-on", "loader-leak, init_failure", recording).status())
        .isEqualTo(1);
    assertThat(Answer.to("report", "--fail-on", "warning", recording).status()).isEqualTo(1);
    assertThat(Answer.to("report", "--fail-on", "LOADER_LEAK", recording).status()).isZero();
  }

  @Test
  void theJarWritesTheReportAndThenFailsTheGate(@TempDir Path directory) {
    Path file = directory.resolve("the report.txt");
    Exit exit =
        Fork.reportTool(
            "report",
            "--output=" + file,
            "--fail-on=ERROR",
            recordingOf(FailedInits.class).toString());
    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.out()).isEmpty();
    assertThat(exit.err()).hasLineCount(1).contains("INIT_FAILURE");
    assertThat(file).content().contains("ERROR INIT_FAILURE");
  }
}
