package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.util.List;

class IncompatibleClassesIT {
  @OnEachJdk
  void namesBothJarsTheMemberItsNearestAndTheVersionToUse(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("Uses$Method");
    assertThat(finding.summary())
        .contains(
            "(app-1.0.jar) needs void core.Parser.parse(java.lang.String, int), which core-1.0.jar lacks");
    assertThat(finding.details())
        .contains("the nearest that it has is void parse(java.lang.String)");
    assertThat(finding.advice()).startsWith("Replace core-1.0.jar with org.example:core 2.0");
  }

  @OnEachJdk
  void findsTheCalleeOfEveryKindOfChange(Jdk jdk) throws Exception {
    for (String use :
        List.of("$Field", "$Abstract", "$Private", "$Interface", "$Narrowing", "$Reference")) {
      assertThat(found(jdk).mentioning("Uses" + use).summary()).as(use).contains("core-1.0.jar");
    }
    assertThat(found(jdk).mentioning("Uses$Field").details())
        .contains("the nearest that it has is long depth");
    assertThat(found(jdk).mentioning("Uses$Abstract").summary())
        .startsWith("core.Plain (core-1.0.jar) does not implement void flush() of core.Codec");
  }

  @OnEachJdk
  void pointsToAHiddenCopyThatHasTheMember(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("flushAll").advice())
        .startsWith("Put core-2.0.jar before core-1.0.jar");
  }

  @OnEachJdk
  void tellsASplitPackageFromAPackageThatIsNotExported(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("inPackage").summary())
        .endsWith("package core is split over loaders lower and upper");
    assertThat(found(jdk).mentioning("X500Name").advice())
        .contains("--add-exports java.base/sun.security.x509=ALL-UNNAMED");
  }

  @OnEachJdk
  void lookingForAMethodIsNoIncompatibility(Jdk jdk) throws Exception {
    assertThat(found(jdk).json()).contains("flushAll").doesNotContain("looked", "probed");
  }

  private static Found found(Jdk jdk) throws Exception {
    return Deployment.found(jdk, FindingKind.INCOMPATIBLE_CLASS);
  }
}
