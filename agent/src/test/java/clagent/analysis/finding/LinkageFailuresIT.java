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
  void aMissingSupertypeIsFoldedWhereCodeOnlyAskedForTheClass(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Needed").severity()).isEqualTo(Severity.WARNING);
    assertThat(Found.in(jdk, RefusedClasses.class, FindingKind.HANDLED_ERROR).json())
        .contains("$Optional");
  }

  @OnEachJdk
  void givesClassFileVersionsAsJavaReleases(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Future").summary())
        .containsPattern("compiled for Java 76, and this is Java \\d\\d$");
  }

  @OnEachJdk
  void aClassThatIsNotThereIsNoLinkageFailure(Jdk jdk) throws Exception {
    assertThat(found(jdk).all()).hasSize(4);
    assertThat(found(jdk).json()).doesNotContain("$Absent");
  }

  private static Found found(Jdk jdk) throws Exception {
    return Found.in(jdk, RefusedClasses.class, FindingKind.LINKAGE_FAILURE);
  }
}
