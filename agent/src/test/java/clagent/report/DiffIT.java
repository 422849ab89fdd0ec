package clagent.report;

import static clagent.report.Answer.recordingOf;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import targets.findings.Regressions;
import targets.findings.SlowStart;

class DiffIT {
  private static final String PREFIX = SlowStart.class.getName() + "$";

  private static final String SLOW = Regressions.class.getName() + "$Slow";

  private final Path before = recordingOf(SlowStart.class, "before");
  private final Path after = recordingOf(SlowStart.class);

  @Test
  void showsWhatWasAddedRemovedInitializedAndSlowed() {
    JsonObject diff = Answer.to("diff", "--format", "json", before, after).json();
    assertThat(names(diff, "added")).containsExactly(PREFIX + "Added");
    assertThat(names(diff, "removed")).contains(PREFIX + "Dropped");
    assertThat(names(diff, "nowInitialized")).containsExactly(PREFIX + "Eager");
    assertThat(names(diff, "slower")).contains(PREFIX + "Tables");
    assertThat(Answer.to("diff", before, after).text())
        .containsSubsequence(
            "New findings",
            "SLOW_INIT",
            "Slower",
            "$Tables",
            "Added",
            "$Added",
            "Removed",
            "$Dropped");
  }

  @Test
  void failOnLooksOnlyAtNewFindings() {
    assertThat(Answer.to("diff", "--fail-on=WARNING", before, after).status()).isEqualTo(1);
    assertThat(Answer.to("diff", "--fail-on=WARNING", after, after).text())
        .contains("No class was added");
  }

  @Test
  void aFurtherCulpritInAGroupedFindingIsNew() {
    Path one = recordingOf(Regressions.class, "SlowA=700");
    Path two = recordingOf(Regressions.class, "SlowA=700", "SlowB=550");
    assertThat(Answer.to("diff", "--fail-on=WARNING", one, two).status()).isEqualTo(1);
    assertThat(Answer.to("diff", one, two).text()).contains("new: " + SLOW + "B");
    assertThat(Answer.to("diff", "--fail-on=WARNING", two, one).text())
        .contains("resolved: " + SLOW + "B");
  }

  @Test
  void aRisenSeverityIsNewAndAFallenOneIsNot() {
    Path mild = recordingOf(Regressions.class, "SlowA=110");
    Path bad = recordingOf(Regressions.class, "SlowA=700");
    assertThat(Answer.to("diff", mild, bad).text())
        .contains("new: " + SLOW + "A (was INFO)")
        .doesNotContain("Resolved");
    assertThat(Answer.to("diff", bad, mild).text()).doesNotContain("SLOW_INIT: " + SLOW);
  }

  @OnEachJdk
  void twoRunsOfOneProgramHaveTheSameClasses(Jdk jdk) {
    Fork tour = Fork.on(jdk).sample();
    JsonObject diff =
        Answer.to("diff", "--format=json", tour.runOnce().recording(), tour.run().recording())
            .json();
    assertThat(diff.getAsJsonObject("after").get("hiddenClasses").getAsInt()).isPositive();
    assertThat(names(diff, "added")).isEmpty();
    assertThat(names(diff, "removed")).isEmpty();
  }

  private static List<String> names(JsonObject diff, String list) {
    return diff.getAsJsonArray(list).asList().stream()
        .map(change -> change.getAsJsonObject().get("className").getAsString())
        .toList();
  }
}
