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

  @OnEachJdk
  void aClassFileUnderAFolderIsMisplacedAndNoTwin(Jdk jdk) throws Exception {
    Finding boot = found(jdk).mentioning("boot.Packed");
    assertThat(boot.summary()).endsWith("not searched, as BOOT-INF/classes/boot/Packed.class");
    assertThat(boot.advice()).contains("a plain jar in place of twins-4.0.jar");
    assertThat(found(jdk).mentioning("future.Variant").advice()).contains("Multi-Release: true");
    assertThat(found(jdk).json()).doesNotContain("BOOT-INF.classes", "classes/jakarta");
  }

  @OnEachJdk
  void aShadedCopyIsBesideThePointWhereTheLibraryIsOnThePath(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("org.text.Fresh").advice())
        .startsWith("core-1.0.jar is likely too old");
  }

  @OnEachJdk
  void anotherLoaderThatHasTheClassIsLiveAndToldFromItsNamesake(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("apart.Neighbour").advice())
        .matches("Make the jar of loader lib#\\d+ visible .*");
    assertThat(
            Deployment.found(jdk, FindingKind.INVISIBLE_CLASS)
                .mentioning("apart.Neighbour")
                .summary())
        .matches(".* through lib#(\\d+), which cannot see lib#(?!\\1,)\\d+, .*");
    assertThat(found(jdk).mentioning("stale.Former").advice()).startsWith("Add the jar");
  }

  @OnEachJdk
  void everyMissingClassOfAPackageIsACulprit(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("core.Added").culprits().names())
        .containsExactly("core.Added", "core.Newest");
  }

  @OnEachJdk
  void codeThatRefersToAClassIsNotToldToAskAnotherLoader(Jdk jdk) throws Exception {
    Found invisible = Deployment.found(jdk, FindingKind.INVISIBLE_CLASS);
    assertThat(invisible.mentioning("apart.Neighbour").advice())
        .startsWith("Make the class visible to lib#");
  }

  private static Found found(Jdk jdk) throws Exception {
    return Deployment.found(jdk, FindingKind.MISSING_CLASS);
  }
}
