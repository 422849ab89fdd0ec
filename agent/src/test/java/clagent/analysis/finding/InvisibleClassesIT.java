package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import targets.findings.Lookups;

class InvisibleClassesIT {
  @OnEachJdk
  void namesTheLoaderThatWasAskedAndTheOneThatHasTheClass(Jdk jdk) throws Exception {
    Finding finding =
        Found.in(jdk, Lookups.class, FindingKind.INVISIBLE_CLASS).mentioning("$Unseen");
    assertThat(finding.severity()).isEqualTo(Severity.WARNING);
    assertThat(finding.loaders()).containsExactly("app", "plugin");
    assertThat(finding.threads()).containsExactly("pool-worker");
  }

  @OnEachJdk
  void aClassThatIsNowhereOrArrivesLaterIsNotInvisible(Jdk jdk) throws Exception {
    assertThat(Found.in(jdk, Lookups.class, FindingKind.INVISIBLE_CLASS).all())
        .flatMap(Finding::classes)
        .containsExactly(Lookups.class.getName() + "$Unseen", Lookups.class.getName() + "$Script");
  }
}
