package clagent.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import targets.hangs.LoaderHangs;
import targets.hosts.Waiting;
import targets.live.Manifests;
import targets.live.Troubled;

class AttachIT {
  private static final String PREFIX = Troubled.class.getName() + "$";
  private final Tool tool = new Tool(Jdk.current());

  @OnEachJdk
  void itListsWhatWasThereFindsOldHangsAndTracesOldCodeExactly(Jdk jdk) {
    Tool other = Tool.against(jdk);
    Exit exit;
    try (Running jvm = Tool.hang(Fork.on(jdk).untraced(), Troubled.class, 3)) {
      assertThat(other.run("attach", jvm.pid()).succeeded().out())
          .contains("is recording to " + jvm.recording(), "classes were there already");
      assertThat(other.run("attach", jvm.pid(), "file=other.jfr").succeeded().out())
          .contains("already has the agent", "nothing was changed");
      jvm.awaitLine("INIT_DEADLOCK");
      jvm.send("");
      jvm.awaitLine("served 1 2 3");
      jvm.send("");
      exit = jvm.awaitExit().succeeded();
    }
    Trace trace = exit.trace();
    trace.inits(PREFIX + "Loaded").single().has("trigger", "GET_STATIC");
    trace.inits(PREFIX + "Fresh").single().has("trigger", "NEW");
    trace.loads(PREFIX + "Fresh").first().has("cause", "NEW");
    trace.inits(PREFIX + "ByLambda").single().has("trigger", "UNKNOWN");
    assertThat(trace.definitions(PREFIX + "Plugin").list()).hasSize(5);
    assertThat(trace.definitions(Troubled.class.getName()).single().text("source"))
        .contains("targets-");
    assertThat(trace.state(Troubled.class.getName())).isEqualTo("INITIALIZED");
    assertThat(trace.state(PREFIX + "Orders")).isEqualTo("INITIALIZING");
    assertThat(trace.state(PREFIX + "Broken")).isEqualTo("FAILED");
    assertThat(trace.total("AGENT_ERRORS")).isZero();
    assertThat(exit.directory().resolve("other.jfr")).doesNotExist();
    Tool.Report report = tool.report(exit.recording());
    assertThat(report.only("INIT_DEADLOCK", "orders").threads()).contains("customers");
    assertThat(report.only("INIT_STALL", "stuck").threads()).contains("queued");
  }

  @OnEachJdk
  void itFinishesAmongDeadlockedLoaders(Jdk jdk) {
    try (Running jvm = Tool.hang(Fork.on(jdk).untraced(), LoaderHangs.class, 0)) {
      jvm.await(
          "three cycles",
          () ->
              Optional.of(jvm.jcmd("Thread.print")).filter(dump -> dump.contains("Found 3 dead")));
      Tool.against(jdk).run("attach", jvm.pid()).succeeded();
      assertThat(tool.report(jvm.pid()).of("LOADER_DEADLOCK")).hasSize(2);
    }
  }

  @Test
  void aProcessThatIsNoJvmIsNotSignalled() throws IOException {
    Process sleeper = new ProcessBuilder("env", "--default-signal=QUIT", "sleep", "600").start();
    try {
      tool.refuses("not a JVM", "attach", sleeper.pid());
      tool.refuses("not a JVM", "report", sleeper.pid());
      assertThat(sleeper.isAlive()).isTrue();
    } finally {
      sleeper.destroyForcibly().onExit().join();
    }
    tool.refuses("no such process", "attach", sleeper.pid());
  }

  @Test
  void aBadOptionAndAStoppedJvmAreRefusedAndTheListNamesIt() throws Exception {
    try (Running jvm = waiting(Jdk.current())) {
      tool.refuses("unknown option 'colour'", "attach", jvm.pid(), "colour=red");
      assertThat(tool.run("attach").succeeded().out())
          .contains(jvm.pid() + "  " + Waiting.class.getName());
      signal("STOP", jvm);
      tool.refuses("kill -CONT", "attach", jvm.pid());
      signal("CONT", jvm);
      assertUndisturbed(jvm);
    }
  }

  @Test
  void aJvmThatRefusesAttachingIsNotMadeToPrintItsThreads() {
    try (Running jvm = waiting(Jdk.current(), "-XX:+DisableAttachMechanism", "-XX:-UsePerfData")) {
      tool.refuses("attaching is disabled", "report", jvm.pid());
      assertUndisturbed(jvm);
    }
  }

  @OnEachJdk
  void withDynamicAgentsDisabledOnlyReportWorks(Jdk jdk) {
    try (Running jvm = waiting(jdk, "-XX:-EnableDynamicAgentLoading")) {
      tool.refuses("dynamic agents are disabled", "attach", jvm.pid());
      assertThat(tool.report(jvm.pid()).findings()).isEmpty();
      assertUndisturbed(jvm);
    }
  }

  @OnEachJdk
  void aJvmWithNoMetaspaceToSpareIsLeftAlone(Jdk jdk) {
    try (Running jvm = waiting(jdk, "-XX:MaxMetaspaceSize=16m", "-XX:+ExitOnOutOfMemoryError")) {
      tool.refuses("of its MaxMetaspaceSize is left", "attach", jvm.pid());
      assertUndisturbed(jvm);
    }
  }

  @Test
  void anAgentThatCannotStartIsNotWaitedFor() {
    assumeTrue(Jdk.current().feature() < 24, "later releases have no security manager");
    Fork fork = Fork.on(Jdk.current()).untraced().flags("-Djava.security.manager");
    try (Running jvm = fork.target(Manifests.class).start()) {
      jvm.awaitLine("waiting");
      tool.refuses("AllPermission", "attach", jvm.pid());
    }
  }

  @Test
  void aCopyOfTheJarStaysOnceItIsOnTheProgramsClassPath(@TempDir Path folder) throws IOException {
    Path jar = Files.copy(Built.AGENT_JAR, folder.resolve("a=b.jar"));
    Fork fork = Fork.on(Jdk.current()).untraced();
    try (Running jvm = fork.target(Manifests.class).start()) {
      jvm.awaitLine("waiting");
      Fork.on(Jdk.current()).untraced().jar(jar, "attach", "" + jvm.pid()).run().succeeded();
      jvm.send("");
      String said = jvm.awaitLine("/cl-agent.jar!");
      jvm.awaitExit().succeeded();
      Path copy = Path.of(said.substring(said.indexOf('/'), said.indexOf('!')));
      Files.delete(copy);
      Files.delete(copy.getParent()); // Nothing else was left.
    }
  }

  private static Running waiting(Jdk jdk, String... flags) {
    Running jvm = Fork.on(jdk).untraced().flags(flags).target(Waiting.class).start();
    jvm.awaitLine("waiting");
    return jvm;
  }

  private static void signal(String name, Running jvm) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -" + name + " " + jvm.pid()).start().waitFor();
  }

  private static void assertUndisturbed(Running jvm) {
    jvm.send("");
    Exit exit = jvm.awaitExit().succeeded();
    assertThat(exit.out()).endsWith("waiting\n");
    assertThat(exit.err()).isEmpty();
  }
}
