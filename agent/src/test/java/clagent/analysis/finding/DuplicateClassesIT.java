package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import targets.findings.TwoCopies;

class DuplicateClassesIT {
  @OnEachJdk
  void saysWhoSkippedItsParentAndWhetherTheBytesDiffer(Jdk jdk) throws Exception {
    Finding finding =
        Found.in(jdk, TwoCopies.class, FindingKind.DUPLICATE_CLASS).mentioning("restart");
    assertThat(finding.loaders()).containsExactly("restart", "app");
    assertThat(finding.evidence()).containsEntry("skippedBy", "restart").containsEntry("count", 2);
    assertThat(finding.details().get(0)).contains("$Changed, different bytes", "TwoCopies.main:");
    assertThat(finding.details().get(1)).contains("$Same, identical bytes");
  }

  @OnEachJdk
  void loadersThatShareNothingMayEachHaveACopy(Jdk jdk) throws Exception {
    assertThat(Found.in(jdk, TwoCopies.class, FindingKind.DUPLICATE_CLASS).json())
        .contains("$Same")
        .doesNotContain("$Isolated");
  }

  @OnEachJdk
  void copiesThatWereDefinedDirectlyClashUnlessTheyAreNumbered(Jdk jdk) throws Exception {
    assertThat(
            Found.in(jdk, TwoCopies.class, FindingKind.DUPLICATE_CLASS)
                .mentioning("guest")
                .classes())
        .containsExactly(TwoCopies.class.getName() + "$Injected");
  }
}
