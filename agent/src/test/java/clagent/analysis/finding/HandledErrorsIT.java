package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.nio.file.Files;
import java.nio.file.Path;

class HandledErrorsIT {
  @OnEachJdk
  void probesAreFoldedIntoOneLine(Jdk jdk) throws Exception {
    Found folded = Deployment.found(jdk, FindingKind.HANDLED_ERROR);
    assertThat(folded.all()).extracting(Finding::severity).containsExactly(Severity.INFO);
    assertThat(folded.json()).contains("optional.Probed", "probed()");
    assertThat(found(jdk).json()).doesNotContain("optional.Probed");
  }

  @OnEachJdk
  void aProgramWithNoErrorLoadsNothingToExamineOne(Jdk jdk) {
    Exit exit =
        Fork.on(jdk)
            .flags("-verbose:class")
            .sample("reflection", "method-handle")
            .run()
            .succeeded();
    assertThat(exit.out())
        .contains("clagent.trace.Failures ")
        .doesNotContain("clagent.errors.Mishap");
  }

  @OnEachJdk
  void anErrorThatSurprisedItsHandlerIsAWarning(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("logged.Logged").severity()).isEqualTo(Severity.WARNING);
    Finding wrapped = found(jdk).mentioning("wrapped.Wrapped");
    assertThat(wrapped.severity()).isEqualTo(Severity.WARNING);
    assertThat((String) wrapped.evidence().get("caughtAt"))
        .startsWith("targets.errors.Host.attempt:");
  }

  @OnEachJdk
  void oneThatRecursOrEndsAThreadIsAnError(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("again.Again").severity()).isEqualTo(Severity.ERROR);
    assertThat(found(jdk).mentioning("again.Again").evidence()).containsEntry("count", 3L);
    assertThat(found(jdk).mentioning("fatal.Fatal").severity()).isEqualTo(Severity.ERROR);
    assertThat(found(jdk).mentioning("fatal.Fatal").details().get(0))
        .endsWith("it ended thread worker");
  }

  @OnEachJdk
  void theExitLineSaysWhatTheMainThreadDiedOf(Jdk jdk) throws Exception {
    Exit exit = Deployment.main(jdk, "die").runAsUntraced();
    assertThat(exit.agentLines())
        .last()
        .asString()
        .contains(
            "The main thread died of NoSuchMethodError: app.Uses$Method.run:",
            "core-1.0.jar lacks");
    assertThat(Deployment.host(jdk).runOnce().agentLines())
        .noneMatch(line -> line.contains("died") || line.contains("fault"));
  }

  @OnEachJdk
  void aWrapperThatDropsItsCauseStillEndsTheThreadOverIt(Jdk jdk) throws Exception {
    assertThat(Deployment.main(jdk, "hide").run().agentLines())
        .last()
        .asString()
        .contains("The main thread died of NoClassDefFoundError", "core.Added");
  }

  @OnEachJdk
  void aHandlerThatExitsWithABadStatusHasEndedTheJvm(Jdk jdk) throws Exception {
    Exit exit = Deployment.main(jdk, "exit").run();
    assertThat(exit.agentLines())
        .last()
        .asString()
        .contains("The JVM exited over NoClassDefFoundError");
    assertThat(
            Staged.found(exit.recording(), FindingKind.MISSING_CLASS)
                .mentioning("core.Added")
                .severity())
        .isEqualTo(Severity.ERROR);
  }

  @OnEachJdk
  void aFloodAndAFullStackLeaveRoomForTheErrorThatMatters(Jdk jdk) throws Exception {
    Exit exit = Fork.on(jdk).flags("-Xss256k").target(targets.errors.Storm.class).runAsUntraced();
    assertThat(exit.trace().events("clagent.Error").list()).hasSizeLessThan(300);
    assertThat(exit.trace().total("ERRORS.MISSING_CLASS")).isEqualTo(50_001);
    assertThat(exit.trace().total("ERRORS.FAILED_CAST")).isZero();
    assertThat(
            Staged.found(exit.recording(), FindingKind.MISSING_CLASS)
                .mentioning("last.Straw")
                .severity())
        .isEqualTo(Severity.ERROR);
  }

  @OnEachJdk
  void everyKindIsRecordedUnderASecurityManager(Jdk jdk) throws Exception {
    assumeTrue(jdk.feature() < 24, "JDK 24 removed it");
    Path policy = Built.newDirectory("policy").resolve("host.policy");
    Files.writeString(
        policy,
        """
        grant codeBase "%s" { permission java.security.AllPermission; };
        grant {
          permission java.io.FilePermission "<<ALL FILES>>", "read";
          permission java.util.PropertyPermission "*", "read,write";
          permission java.lang.RuntimePermission "createClassLoader";
          permission java.lang.RuntimePermission "closeClassLoader";
          permission java.lang.RuntimePermission "getClassLoader";
          permission java.lang.RuntimePermission "accessDeclaredMembers";
          permission java.lang.RuntimePermission "loadLibrary.*";
        };
        """
            .formatted(Built.AGENT_JAR.toUri()));
    Trace sandboxed =
        Deployment.host(jdk)
            .flags("-Djava.security.manager", "-Djava.security.policy=" + policy)
            .runAsUntraced()
            .trace();

    assertThat(sandboxed.total("AGENT_ERRORS")).isZero();
    assertThat(sandboxed.events("clagent.Error").texts("kind"))
        .hasSameElementsAs(
            Deployment.host(jdk).runOnce().trace().events("clagent.Error").texts("kind"));
  }

  private static Found found(Jdk jdk) throws Exception {
    return Deployment.found(jdk, FindingKind.MISSING_CLASS);
  }
}
