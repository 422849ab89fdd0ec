package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;

class FailedCastsIT {
  @OnEachJdk
  void tellsTwoLoadersOfOneNameApart(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("core.Account");
    assertThat(finding.summary())
        .containsPattern(
            "plugin#\\d+ \\(closed, core-2.0.jar\\) to that of loader plugin#\\d+ \\(live");
    assertThat(finding.details().get(1))
        .contains("made by targets.errors.Host.loader:", "closed by targets.errors.Host.casts:");
  }

  @OnEachJdk
  void anObjectMayImplementTheOtherCopyOfTheInterface(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("Uses$Implementor").summary())
        .contains("core.Codec of loader left#", "loader right#");
  }

  @OnEachJdk
  void aViolatedLoaderConstraintNamesBothCopies(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("core.Token").summary())
        .contains("loader child-first#", "loader shared#");
  }

  @OnEachJdk
  void aCastThatIsWrongInAnyLoaderIsNotOurs(Jdk jdk) throws Exception {
    assertThat(found(jdk).all()).hasSize(3);
  }

  @OnEachJdk
  void onlyADuplicateThatWasMiscastIsAWarning(Jdk jdk) throws Exception {
    assertThat(
            Deployment.found(jdk, FindingKind.DUPLICATE_CLASS).mentioning("core.Token").severity())
        .isEqualTo(Severity.WARNING);
    assertThat(
            Found.in(jdk, targets.findings.TwoCopies.class, FindingKind.DUPLICATE_CLASS)
                .mentioning("restart")
                .severity())
        .isEqualTo(Severity.INFO);
  }

  private static Found found(Jdk jdk) throws Exception {
    return Deployment.found(jdk, FindingKind.FAILED_CAST);
  }
}
