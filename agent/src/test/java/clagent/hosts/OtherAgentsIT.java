package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.CommentedTargets;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jacoco.core.tools.ExecFileLoader;
import targets.hosts.HotSwap;
import targets.hosts.Mocking;
import targets.hosts.Observed;
import targets.hosts.Triggers;

/** Each other agent, before ours and after it, gets what it gets alone; our triggers stay right. */
class OtherAgentsIT extends CommentedTargets {
  private static final String MOCKITO =
      Jars.classPath("mockito-core", "byte-buddy", "byte-buddy-agent", "objenesis");

  @OnEachJdk
  void jacocoKeepsItsClassIdsAndCoverage(Jdk jdk) throws IOException {
    String jacoco = "-javaagent:" + Jars.fetched("org.jacoco.agent-runtime");
    Exit alone = Fork.on(jdk).untraced().flags(jacoco).target(Triggers.class).run().succeeded();
    assertThat(coverage(alone)).hasSizeGreaterThan(9);

    for (Fork fork : bothOrders(jdk, jacoco)) {
      Exit exit = fork.options("inits=all").target(Triggers.class).run().succeeded();

      assertThat(exit.out()).isEqualTo(alone.out());
      assertThat(coverage(exit)).isEqualTo(coverage(alone));
      check(exit.trace(), Triggers.class);
    }
  }

  @OnEachJdk
  void mockitoMocksAsAnAgentOnTheCommandLine(Jdk jdk) throws IOException {
    for (Fork fork : bothOrders(jdk, "-javaagent:" + Jars.fetched("mockito-core"))) {
      checkMocking(fork);
    }
  }

  @OnEachJdk
  void mockitoMocksAfterAttachingItself(Jdk jdk) throws IOException {
    checkMocking(
        Fork.on(jdk)
            .options("inits=all")
            .flags("-Djdk.attach.allowAttachSelf", "-XX:+EnableDynamicAgentLoading"));
  }

  @OnEachJdk
  void openTelemetryStillInstruments(Jdk jdk) throws IOException {
    for (Fork fork : bothOrders(jdk, "-javaagent:" + Jars.fetched("opentelemetry-javaagent"))) {
      for (String signal : List.of("traces", "metrics", "logs")) {
        fork.flags("-Dotel." + signal + ".exporter=none");
      }
      for (String cloud : List.of("aws", "gcp", "azure")) {
        fork.flags("-Dotel.resource.providers." + cloud + ".enabled=false");
      }
      Exit exit =
          fork.flags("-XX:TieredStopAtLevel=1")
              .stockVerification()
              .target(Observed.class)
              .run()
              .succeeded();

      assertThat(exit.out()).startsWith("traceparent true");
      assertThat(exit.err()).doesNotContain("ERROR", "Exception");
      check(exit.trace(), Triggers.class);
      exit.trace()
          .loads(Triggers.class.getName())
          .first()
          .has("delegationPath", "app > platform > bootstrap");
    }
  }

  @OnEachJdk
  void aHotSwapOutlastsRetransformationAndSoDoOurHooks(Jdk jdk) throws IOException {
    Map<String, String> manifest =
        Map.of(
            "Premain-Class", HotSwap.Agent.class.getName(),
            "Can-Redefine-Classes", "true",
            "Can-Retransform-Classes", "true");
    for (Fork fork : bothOrders(jdk, "-javaagent:" + Jars.of(manifest, HotSwap.class))) {
      for (String inits : List.of("declared", "all")) {
        Trace trace = check(fork.options("inits=" + inits), HotSwap.class);

        check(trace, Triggers.class);
        trace.loads(Triggers.class.getName() + "$Named").single().has("delegationDepth", 2);
      }
    }
  }

  @OnEachJdk
  void givenTwiceItTracesOnceAndSaysSo(Jdk jdk) throws IOException {
    Path copy = Files.copy(Built.AGENT_JAR, Built.newDirectory("copy").resolve("renamed.jar"));
    Exit exit =
        Fork.on(jdk)
            .options("quiet")
            .flagsAfterAgent("-javaagent:" + copy)
            .target(Triggers.class)
            .run();

    assertThat(exit.succeeded().agentLines()).singleElement().asString().contains("given twice");
    check(exit.trace(), Triggers.class);
  }

  private static void checkMocking(Fork fork) throws IOException {
    Exit exit =
        fork.flags("-XX:TieredStopAtLevel=1")
            .program("-cp", MOCKITO, Mocking.class.getName())
            .run()
            .succeeded();

    assertThat(exit.out().lines()).startsWith("Prices", "Rates", "42 1", "7", "Taxes", "1");
    check(exit.trace(), Mocking.class);
    check(exit.trace(), Triggers.class);
  }

  private static List<Fork> bothOrders(Jdk jdk, String agent) {
    return List.of(Fork.on(jdk).flags(agent), Fork.on(jdk).flagsAfterAgent(agent));
  }

  /** Each class with its id and probes, but for our launcher, which JaCoCo sees as any class. */
  private static List<String> coverage(Exit exit) throws IOException {
    ExecFileLoader file = new ExecFileLoader();
    file.load(exit.directory().resolve("jacoco.exec").toFile());
    return file.getExecutionDataStore().getContents().stream()
        .filter(data -> !data.getName().startsWith("clagent/launch/"))
        .map(data -> data.getName() + " " + data.getId() + Arrays.toString(data.getProbes()))
        .sorted()
        .toList();
  }
}
