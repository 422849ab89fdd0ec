package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;

class MissingClassesIT {
  @OnEachJdk
  void namesTheJarThatHasOnlyThePackageAndTheVersionThatThePomAsksFor(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("core.Added");
    assertThat(finding.summary())
        .contains("app.Uses$Gone.run:", "app-1.0.jar", "core-1.0.jar has its package");
    assertThat(finding.details())
        .contains("searched in loader lib: app-1.0.jar, core-1.0.jar, twins-4.0.jar");
    assertThat(finding.advice()).contains("org.example:core 2.0");
  }

  @OnEachJdk
  void findsATwinAPartThatLeftTheJdkAndOneThatTheLoaderCannotSee(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("javax.inject").summary())
        .contains("twins-4.0.jar has jakarta.inject.Named");
    assertThat(found(jdk).mentioning("javax.xml.bind").summary())
        .contains("left the JDK in Java 11");
    assertThat(found(jdk).mentioning("java.sql.Date").advice()).contains("getPlatformClassLoader");
  }

  @OnEachJdk
  void aMissingSupertypeIsNeededByItsSubclass(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("parent.Parent").summary())
        .startsWith("app.Uses$Child (app-1.0.jar) needs parent.Parent as a supertype");
  }

  @OnEachJdk
  void aClassNotFoundExceptionCountsOnlyWhenItEndsAThread(Jdk jdk) throws Exception {
    assertThat(found(jdk).json()).doesNotContain("never.There");
    Exit exit = Deployment.main(jdk, "ask").runOnce();
    Finding finding =
        Staged.found(exit.recording(), FindingKind.MISSING_CLASS).mentioning("core.Added");
    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
    assertThat(finding.summary()).contains("app.Uses.main:", "app-1.0.jar", "core-1.0.jar");
  }

  private static Found found(Jdk jdk) throws Exception {
    return Deployment.found(jdk, FindingKind.MISSING_CLASS);
  }
}
