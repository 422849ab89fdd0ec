package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import targets.findings.Lookups;

class RepeatedMissesIT {
  @OnEachJdk
  void givesTheExactCountAndTheCaller(Jdk jdk) throws Exception {
    Finding finding =
        Found.in(jdk, Lookups.class, FindingKind.REPEATED_MISS).mentioning("optional.Often");
    assertThat(finding.evidence()).containsEntry("count", 1500L);
    assertThat((Long) finding.evidence().get("totalNanos")).isPositive();
    assertThat(finding.summary()).contains("1,500 times", "Lookups.has:");
  }

  @OnEachJdk
  void addsUpTheMissesOfLoadersThatAreMadeAnewEachTime(Jdk jdk) throws Exception {
    assertThat(
            Found.in(jdk, Lookups.class, FindingKind.REPEATED_MISS)
                .mentioning("PerRequest")
                .evidence())
        .containsEntry("count", 120L);
  }

  @OnEachJdk
  void repeatedHitsAndSingleMissesAreNoFinding(Jdk jdk) throws Exception {
    assertThat(Found.in(jdk, Lookups.class, FindingKind.REPEATED_MISS).all())
        .flatMap(Finding::classes)
        .containsExactly("optional.Often", "optional.PerRequest");
  }
}
