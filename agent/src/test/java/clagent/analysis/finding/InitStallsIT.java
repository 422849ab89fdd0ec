package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import targets.hangs.Hurried;
import targets.hangs.Quitter;
import targets.hangs.Stalls;

class InitStallsIT {
  private static final Map<Jdk, Exit> RUNS = new ConcurrentHashMap<>();

  @OnEachJdk
  void aStallThatEndedSaysWhomItHeldUp(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("$Database");
    assertThat(finding.severity()).isEqualTo(Severity.WARNING);
    assertThat(finding.summary()).containsSubsequence("ended after", "held up 1 thread");
    assertThat(finding.threads()).containsExactly("connector", "request");
  }

  @OnEachJdk
  void oneThatNeverEndedIsAnErrorAndNamesThoseWhoWaitForASubclassToo(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("$Server");
    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
    assertThat(finding.summary()).contains("never ended");
    assertThat(finding.threads())
        .containsExactlyInAnyOrder(
            "server",
            "client\" #1 prio=5 \nwith an odd name",
            jdk.feature() >= 21 ? "virtual-client" : "plain-client");
  }

  @OnEachJdk
  void aSlowInitializerThatHeldUpNobodyIsNoStall(Jdk jdk) throws Exception {
    assertThat(found(jdk).json()).doesNotContain("Unwanted");
  }

  @OnEachJdk
  void aDumpHoldsWhatHasNotEndedYet(Jdk jdk) throws Exception {
    Found dumped = Staged.found(run(jdk).directory().resolve("dump.jfr"), FindingKind.INIT_STALL);
    assertThat(dumped.mentioning("$Unwanted").summary()).contains("had not ended after");
    assertThat(dumped.all()).extracting(Finding::severity).containsOnly(Severity.WARNING);
  }

  @OnEachJdk
  void neitherATimedWaitNorOneNameInTwoLoadersMakesADeadlock(Jdk jdk) throws Exception {
    assertThat(run(jdk).err()).doesNotContain("DEADLOCK", "lost");
    assertThat(found(jdk).mentioning("$Patient").threads()).containsExactly("patient", "worker");
    assertThat(found(jdk).mentioning("on thread idle-right").threads())
        .containsExactly("idle-right", "left");
    assertThat(found(jdk).mentioning("on thread idle-left").threads())
        .containsExactly("idle-left", "right");
  }

  @OnEachJdk
  void withoutTheManagementModulesItSaysOnlyWhatItCanSee(Jdk jdk) throws Exception {
    Fork fork =
        Fork.on(jdk).options("stall=10ms").flags("--limit-modules", "java.instrument,jdk.jfr");
    Exit exit = stall(fork);
    assertThat(exit.err()).doesNotContain("lost");
    Finding finding = Staged.found(exit.recording(), FindingKind.INIT_STALL).mentioning("$Server");
    assertThat(finding.threads()).containsExactly("server");
    assertThat(finding.details()).anyMatch(line -> line.contains("jdk.management is absent"));
  }

  @OnEachJdk
  void anInitializerThatCallsExitIsInTheRecording(Jdk jdk) throws Exception {
    Finding finding = Found.in(jdk, Quitter.class, FindingKind.INIT_STALL).mentioning("$Settings");
    assertThat(finding.severity()).isEqualTo(Severity.INFO);
    assertThat(finding.summary()).contains("called System.exit");
  }

  @OnEachJdk
  void anInitializerThatCallsExitKeepsItsTrigger(Jdk jdk) {
    Fork.on(jdk)
        .target(Quitter.class)
        .runOnce()
        .succeeded()
        .trace()
        .inits(Quitter.class.getName() + "$Settings")
        .single()
        .has("trigger", "INVOKE_STATIC")
        .has("unfinished", true);
  }

  @OnEachJdk
  void oneThatIsNotYetOverdueAtExitIsANoteIfItHoldsUpAThread(Jdk jdk) throws Exception {
    try (Running running = Staged.start(Fork.on(jdk).options("stall=600s"), Hurried.class, 1)) {
      running.send("");
      Path recording = running.awaitExit().succeeded().recording();
      Finding finding = Staged.found(recording, FindingKind.INIT_STALL).mentioning("$Pool");
      assertThat(finding.severity()).isEqualTo(Severity.INFO);
      assertThat(finding.threads()).containsExactly("starter", "client");
    }
  }

  private static Found found(Jdk jdk) throws Exception {
    return Staged.found(run(jdk).recording(), FindingKind.INIT_STALL);
  }

  private static Exit run(Jdk jdk) {
    return RUNS.computeIfAbsent(jdk, unused -> stall(Fork.on(jdk).options("stall=10ms")));
  }

  /** A dump of the user's has the agent look while everything is in place. */
  private static Exit stall(Fork fork) {
    try (Running running = Staged.start(fork, Stalls.class, 6)) {
      running.jcmd("JFR.start");
      running.jcmd("JFR.dump", "filename=" + running.directory().resolve("dump.jfr"));
      running.send("");
      return running.awaitExit().succeeded();
    }
  }
}
