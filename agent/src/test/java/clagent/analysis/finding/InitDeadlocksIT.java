package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import targets.hangs.Deadlocks;
import targets.hangs.Quitter;

class InitDeadlocksIT {
  private static final String PREFIX = Deadlocks.class.getName() + "$";
  private static final Map<Jdk, Exit> RUNS = new ConcurrentHashMap<>();

  @OnEachJdk
  void namesWhoOwnsAndWhoWaitsForEachClass(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("$Orders");
    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
    assertThat(finding.details().get(0))
        .containsSubsequence(
            "thread orders, at " + PREFIX + "Orders.<clinit>:",
            "class " + PREFIX + "Customers (loader app), which thread customers is initializing");
    assertThat(finding.threads()).containsExactly("orders", "customers", "bystander");
  }

  @OnEachJdk
  void tellsTheThreadThatClaimedASubclassFromOneThatOnlyWaitsForTheSuperclass(Jdk jdk)
      throws Exception {
    Finding finding = found(jdk).mentioning("$Circle");
    assertThat(finding.details().get(0)).contains("which thread via-sub has claimed");
    assertThat(finding.threads()).containsExactly("via-super", "via-sub", "onlooker");
  }

  @OnEachJdk
  void findsTheThreadThatClaimedAnImplementer(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$PlainCodec").threads())
        .containsExactly("via-interface", "via-implementer");
  }

  @OnEachJdk
  void followsMonitorsLocksJoinsAndTasks(Jdk jdk) throws Exception {
    Found found = found(jdk);
    assertThat(found.mentioning("$NeedsMonitor").details().get(1))
        .endsWith("the monitor of java.lang.Object, which thread monitor-holder holds");
    assertThat(found.mentioning("$NeedsLock").details().get(1))
        .endsWith("ReentrantLock, which thread lock-holder holds");
    assertThat(found.mentioning("$Joins").details().get(0)).endsWith("the end of thread joined");
    assertThat(found.mentioning("$Asks").details().get(0)).endsWith("thread answerer is running");
  }

  @OnEachJdk
  void followsTheLoadersLockThatTheJvmTakes(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$NeedsLoader").details().get(1))
        .endsWith("the monitor of " + PREFIX + "SerialLoader, which thread loader-holder holds");
  }

  @OnEachJdk
  void seesVirtualThreadsWhereThereAreAny(Jdk jdk) throws Exception {
    Found found = found(jdk);
    assertThat(found.all()).hasSize(expected(jdk));
    if (jdk.feature() >= 21) {
      assertThat(found.mentioning("$Ping").threads())
          .containsExactly("virtual-ping", "virtual-pong");
      assertThat(found.mentioning("$NeedsCarried").threads())
          .containsExactly("virtual-holder", "carried-taker");
    }
  }

  @OnEachJdk
  void eachIsPrintedAndCountedOnceAndIsNoStall(Jdk jdk) throws Exception {
    Exit exit = run(jdk);
    assertThat(Staged.count(exit.err(), "INIT_DEADLOCK")).isEqualTo(expected(jdk));
    assertThat(exit.trace().total("DEADLOCKS")).isEqualTo(expected(jdk));
    assertThat(Staged.found(exit.recording(), FindingKind.INIT_STALL).all()).isEmpty();
  }

  @OnEachJdk
  void lookingStartsNeitherLoggingNorTheMBeanServer(Jdk jdk) throws IOException {
    assertThat(Files.readString(run(jdk).directory().resolve("init.log")))
        .contains("Initializing 'sun/management/ThreadImpl'")
        .doesNotContain(
            "Initializing 'java/util/logging/", "Initializing 'com/sun/jmx/mbeanserver/Jmx");
  }

  @OnEachJdk
  void isPrintedWithNoRecordingAndWhenQuietEvenAsTheJvmExits(Jdk jdk) {
    Fork fork = Fork.on(jdk).options("file=none,quiet=true,stall=100ms");
    try (Running running = fork.target(Quitter.class, "with a hook").start()) {
      running.awaitLine("waits for the end of thread hook");
      assertThat(running.kill().agentLines()).hasSize(3);
    }
  }

  @OnEachJdk
  void isFoundAmongInitializersThatAreNotTraced(Jdk jdk) throws Exception {
    Exit exit = hang(jdk, "stall=200ms,exclude=targets.*");
    assertThat(exit.trace().inits(PREFIX + "Orders").list()).isEmpty();
    Found found = Staged.found(exit.recording(), FindingKind.INIT_DEADLOCK);
    assertThat(found.all()).hasSize(expected(jdk));
    assertThat(found.mentioning("$Orders").threads())
        .containsExactly("orders", "customers", "bystander");
  }

  private static int expected(Jdk jdk) {
    return jdk.feature() >= 21 ? 10 : 8;
  }

  private static Found found(Jdk jdk) throws Exception {
    return Staged.found(run(jdk).recording(), FindingKind.INIT_DEADLOCK);
  }

  private static Exit run(Jdk jdk) {
    return RUNS.computeIfAbsent(jdk, key -> hang(key, "stall=200ms"));
  }

  private static Exit hang(Jdk jdk, String options) {
    Fork fork = Fork.on(jdk).options(options).flags("-Xlog:class+init:file=init.log");
    try (Running running = Staged.start(fork, Deadlocks.class, 4)) {
      running.send("");
      for (String last :
          new String[] {
            "Orders",
            "Circle",
            "PlainCodec",
            "NeedsMonitor",
            "NeedsLock",
            "NeedsLoader",
            "Joins",
            "Asks"
          }) {
        running.awaitLine("waits for class " + PREFIX + last);
      }
      if (jdk.feature() >= 21) {
        running.awaitLine("waits for class " + PREFIX + "Ping");
        running.awaitLine("waits for class " + PREFIX + "NeedsCarried");
      }
      running.send("");
      return running.awaitExit().succeeded();
    }
  }
}
