package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.util.List;
import targets.findings.FailedInits;

class InitFailuresIT {
  private static final String PREFIX = FailedInits.class.getName() + "$";

  @OnEachJdk
  void namesTheFirstFailureItsCausesAndItsVictims(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("80 80");
    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
    assertThat(finding.threads()).containsExactly("warm-up");
    assertThat(finding.classes())
        .containsExactly(PREFIX + "Settings", PREFIX + "Client", PREFIX + "LateClient");
    assertThat(finding.evidence().get("causes"))
        .isEqualTo(
            List.of(
                "java.lang.IllegalStateException: cannot read settings",
                "java.lang.NumberFormatException: For input string: \"80 80\""));
    assertThat((String) finding.evidence().get("failedAt")).startsWith(PREFIX + "Settings.read:");
  }

  @OnEachJdk
  void aUseThatAFindingTellsOfIsNotAlsoCalledHarmless(Jdk jdk) throws Exception {
    Fork fork = Fork.on(jdk).sample("init-failure");
    assertThat(Found.in(fork, FindingKind.INIT_FAILURE).json()).contains(" later; ");
    assertThat(Found.in(fork, FindingKind.HANDLED_ERROR).all()).isEmpty();
  }

  @OnEachJdk
  void aSubclassFailsWithItsSuperclass(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Parent").classes())
        .containsExactly(PREFIX + "Parent", PREFIX + "Child");
  }

  @OnEachJdk
  void anInitializerThatCatchesAFailureHasNotFailed(Jdk jdk) throws Exception {
    assertThat(found(jdk).all())
        .hasSize(3)
        .flatMap(Finding::classes)
        .doesNotContain(PREFIX + "Careful");
  }

  @OnEachJdk
  void aFailureThatNothingNeededAgainIsAWarning(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Parent").severity()).isEqualTo(Severity.WARNING);
    assertThat(found(jdk).mentioning("no-such-library").severity()).isEqualTo(Severity.WARNING);
  }

  @OnEachJdk
  void aProbeForANativeLibraryIsFolded(Jdk jdk) throws Exception {
    assertThat(found(jdk).json()).doesNotContain("$Probed");
    assertThat(Found.in(jdk, FailedInits.class, FindingKind.HANDLED_ERROR).json())
        .contains("$Probed");
  }

  private static Found found(Jdk jdk) throws Exception {
    return Found.in(jdk, FailedInits.class, FindingKind.INIT_FAILURE);
  }
}
