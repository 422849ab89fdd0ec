package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import targets.findings.RefusedClasses;

class LinkageFailuresIT {
  @OnEachJdk
  void tellsEachFaultApart(Jdk jdk) throws Exception {
    Found found = found(jdk);
    assertThat(found.mentioning("$Future").evidence()).containsEntry("fault", LinkageFault.VERSION);
    assertThat(found.mentioning("$Garbled").evidence()).containsEntry("fault", LinkageFault.FORMAT);
    assertThat(found.mentioning("$Twice").evidence())
        .containsEntry("fault", LinkageFault.DUPLICATE);
    assertThat(found.mentioning("$Needed").evidence())
        .containsEntry("fault", LinkageFault.MISSING_SUPERTYPE);
  }

  @OnEachJdk
  void aMissingSupertypeIsAnErrorOnlyWhereCodeNeededTheClass(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Needed").severity()).isEqualTo(Severity.ERROR);
    assertThat(found(jdk).mentioning("$Optional").severity()).isEqualTo(Severity.INFO);
  }

  @OnEachJdk
  void aClassThatIsNotThereIsNoLinkageFailure(Jdk jdk) throws Exception {
    assertThat(found(jdk).all()).hasSize(5);
    assertThat(found(jdk).json()).doesNotContain("$Absent");
  }

  private static Found found(Jdk jdk) throws Exception {
    return Found.in(jdk, RefusedClasses.class, FindingKind.LINKAGE_FAILURE);
  }
}
