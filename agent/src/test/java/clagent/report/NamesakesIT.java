package clagent.report;

import static clagent.report.Answer.recordingOf;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import targets.findings.Namesakes;
import targets.findings.RefusedClasses;

class NamesakesIT {
  @Test
  void eachMissIsToldOnceAndWithTheCopyWhoseLoaderItAsked() {
    assertThat(Answer.to("why", "Part", recordingOf(Namesakes.class)).text())
        .containsOnlyOnce("Not found 1 time")
        .containsOnlyOnce("Not found 7 times")
        .containsSubsequence(
            "in loader late",
            "Not found 1 time",
            "in loader sound",
            "reached no loader with a copy",
            "Not found 7 times",
            "blind")
        .doesNotContain("Never loaded");
  }

  @Test
  void aFailedDefinitionIsToldThoughAnotherLoaderDefinedTheName() {
    assertThat(Answer.to("why", "Part", recordingOf(Namesakes.class)).text())
        .containsSubsequence(
            "in loader broken", "Its definition failed: java.lang.UnsupportedClassVersionError")
        .containsOnlyOnce("Threw");
  }

  @Test
  void aFailedDefinitionIsToldThoughItsOwnLoaderDefinedTheName() {
    assertThat(Answer.to("why", "Twice", recordingOf(RefusedClasses.class)).text())
        .containsSubsequence("Made at run time", "Its definition failed", "duplicate");
  }
}
