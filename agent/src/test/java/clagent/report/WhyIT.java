package clagent.report;

import static clagent.report.Answer.recordingOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import targets.findings.FailedInits;
import targets.findings.Lookups;
import targets.findings.SlowStart;
import targets.findings.TwoCopies;
import targets.hangs.Hurried;

class WhyIT {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "targets.findings.SlowStart$Tables",
        "targets/findings/SlowStart$Tables.class",
        "SlowStart.Tables",
        "Tables",
        "Tables.java",
        "SlowStart$Tables.<clinit>:12",
        "tables",
        "*Tab?es"
      })
  void tellsTheStoryAlongTheChainHoweverTheClassIsTyped(String typed) {
    assertThat(Answer.to("why", typed, recordingOf(SlowStart.class)).text())
        .startsWith("targets.findings.SlowStart$Tables, in loader app")
        .containsSubsequence(
            "Source:",
            "Loaded",
            "through loaders app > platform > bootstrap",
            "Initialized",
            "thread main",
            "because targets.findings.SlowStart$Facade.<clinit>:",
            "read one of its static fields (GET_STATIC)",
            "while initializing targets.findings.SlowStart$Facade, because",
            "made an instance of it (NEW)",
            "SLOW_INIT");
  }

  @Test
  void anInitializerThatNeverEndedIsNotCalledUninitialized() {
    Path recording = recordingOf(Hurried.class, "alone");
    assertThat(Answer.to("why", "Pool", recording).text())
        .containsSubsequence("began on thread starter", "not ended", "Hurried$Service.<clinit>:");
    assertThat(Answer.to("why", "Hurried.Service", recording).text())
        .contains("began on thread starter");
    assertThat(
            Answer.to("report", "--format", "json", recording)
                .json()
                .get("uninitialized")
                .toString())
        .doesNotContain("INVOKE_STATIC");
  }

  @Test
  void theOutputsExtensionGivesTheFormatUnlessOneIsAskedFor(@TempDir Path directory)
      throws IOException {
    Path file = directory.resolve("story.JSON");
    Answer.to("why", "Tables", "-o", file, recordingOf(SlowStart.class)).text();
    assertThat(Files.readString(file)).startsWith("{");
    Answer.to("why", "Tables", "--format=text", "-o", file, recordingOf(SlowStart.class)).text();
    assertThat(Files.readString(file)).startsWith("targets.");
  }

  @Test
  void suggestsNearNames() {
    Answer.to("why", "Talbes", recordingOf(SlowStart.class))
        .refused("'Talbes'", "near names: targets.findings.SlowStart$Tables");
  }

  @Test
  void eachLoadersCopyHasItsOwnStory() {
    assertThat(Answer.to("why", "Same", recordingOf(TwoCopies.class)).text())
        .containsSubsequence(
            "in loader app",
            "no initializer to run",
            "in loader restart",
            "Not initialized",
            "A use that initializes nothing",
            "asked for it by name (EXPLICIT_LOAD)");
  }

  @Test
  void aNameThatWasNeverFoundHasAStory() {
    assertThat(Answer.to("why", "Often", recordingOf(Lookups.class)).text())
        .contains("Never loaded", "Not found 1,500 times", "Lookups.has:");
  }

  @Test
  void aFailureComesWithItsCauses() {
    assertThat(Answer.to("why", "Settings", recordingOf(FailedInits.class)).text())
        .containsSubsequence("Failed to initialize", "warm-up", "cannot read settings", "80 80");
  }

  @Test
  void manyMatchesAreCutAndListed() {
    var answer =
        Answer.to("why", "--format=json", "--top=2", "optional.Once*", recordingOf(Lookups.class))
            .json();
    assertThat(answer.getAsJsonArray("stories")).hasSize(2);
    assertThat(answer.getAsJsonArray("names")).hasSize(150);
  }
}
