package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clagent.testing.Built;
import clagent.testing.CommentedTargets;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import targets.hosts.JdkTour;
import targets.hosts.Packaged;
import targets.hosts.Plugin;
import targets.hosts.Sandboxed;
import targets.hosts.SystemLoader;
import targets.hosts.Talkative;
import targets.hosts.Triggers;
import targets.hosts.Unloading;
import targets.hosts.VirtualThreads;

/** Features of the JVM that an agent can break. */
class JvmFeaturesIT extends CommentedTargets {
  @OnEachJdk
  void aSignedAndSealedJarStaysSo(Jdk jdk) throws Exception {
    Path jar = Jars.of(Map.of("Sealed", "true"), Packaged.class, Triggers.class);
    Path keys = jar.resolveSibling("keys.p12");
    Jars.tool(
        jdk,
        "keytool",
        "-genkeypair",
        "-keyalg",
        "EC",
        "-dname",
        "CN=test",
        "-keystore",
        keys,
        "-storepass",
        "password");
    Jars.tool(jdk, "jarsigner", "-keystore", keys, "-storepass", "password", jar, "mykey");
    String path = jar + File.pathSeparator + Built.TARGETS;

    Exit exit = Fork.on(jdk).program("-cp", path, Packaged.class.getName()).runAsUntraced();

    assertThat(exit.out()).contains("signers 1", "sealed true", "outsider refused");
    check(exit.succeeded().trace(), Triggers.class);
    exit.trace().loads(Plugin.class.getName()).single().mentions("failure", "sealing violation");
  }

  @OnEachJdk
  void tracesUnderASecurityManagerThatTheProgramInstalls(Jdk jdk) throws IOException {
    assumeTrue(jdk.feature() < 24, "JDK 24 removed it");
    Fork fork = Fork.on(jdk).flags("-Djava.security.manager=allow").target(Sandboxed.class);
    Exit exit = fork.runAsUntraced().succeeded();

    assertThat(exit.out()).contains("still sandboxed");
    check(exit.trace(), Triggers.class);
  }

  @OnEachJdk
  void underASecurityManagerItAsksForAGrantAndTracesWithIt(Jdk jdk) throws IOException {
    assumeTrue(jdk.feature() < 24, "JDK 24 removed it");
    Fork fork = Fork.on(jdk).flags("-Djava.security.manager").target(Sandboxed.class);
    assertThat(fork.runAsUntraced().succeeded().agentLines())
        .singleElement()
        .asString()
        .contains("AllPermission");

    Path policy = Built.newDirectory("policy").resolve("agent.policy");
    String grant = "grant codeBase \"%s\" { permission java.security.AllPermission; };";
    Files.writeString(policy, grant.formatted(Built.AGENT_JAR.toUri()));
    Exit exit = fork.flags("-Djava.security.policy=" + policy).runAsUntraced().succeeded();

    assertThat(exit.out()).contains("still sandboxed");
    check(exit.trace(), Triggers.class);
  }

  @OnEachJdk
  void eachVirtualThreadHasItsOwnTrace(Jdk jdk) {
    assumeTrue(jdk.feature() >= 21, "virtual threads");
    Trace trace = Fork.on(jdk).target(VirtualThreads.class).runAsUntraced().succeeded().trace();

    var inits = trace.inits(Plugin.State.class.getName()).list();
    assertThat(inits).allSatisfy(init -> init.has("trigger", "GET_STATIC").has("parentSpanId", 0));
    assertThat(inits.stream().map(init -> init.recorded().getThread().getJavaThreadId()).distinct())
        .hasSize(VirtualThreads.THREADS);
    assertThat(
            trace
                .loads(Plugin.class.getName())
                .where("cause", "EXPLICIT_LOAD")
                .texts("delegationDepth"))
        .hasSize(VirtualThreads.THREADS)
        .containsOnly("0");
    assertThat(trace.total("AGENT_ERRORS")).isZero();
  }

  @OnEachJdk
  void tracesUnderACustomSystemLoader(Jdk jdk) throws IOException {
    Fork fork = Fork.on(jdk).flags("-Djava.system.class.loader=" + SystemLoader.class.getName());

    check(fork.flags("-Xshare:off"), Triggers.class)
        .loads(Triggers.class.getName())
        .first()
        .mentions("delegationPath", "system > app");
  }

  @OnEachJdk
  void theJvmRefusesAnyAgentWhereTheSystemLoaderTakesNone(Jdk jdk) {
    Exit exit =
        Fork.on(jdk)
            .flags("-Djava.system.class.loader=" + SystemLoader.Closed.class.getName())
            .flags("-XX:-CreateCoredumpOnCrash")
            .target(Triggers.class)
            .run();

    assertThat(exit.status()).isNotZero();
    assertThat(exit.err()).contains("does not define the appendToClassPathForInstrumentation");
  }

  @OnEachJdk
  void tracesTheJdksOwnInitializersWithoutHarm(Jdk jdk) throws IOException {
    for (String inits : List.of("declared", "all")) {
      Fork fork = Fork.on(jdk).options("include=java.*:javax.*:sun.*:jdk.*,inits=" + inits);
      Trace trace = fork.target(JdkTour.class).runAsUntraced().succeeded().trace();

      trace.inits("java.sql.DriverManager").single().has("trigger", "INVOKE_STATIC");
      assertThat(trace.events("ClassInit").list()).hasSizeGreaterThan(100);
      assertThat(trace.total("AGENT_ERRORS")).isZero();
    }
  }

  @OnEachJdk
  void loadersAreUnloadedUnderConcurrentCollectors(Jdk jdk) {
    for (String collector : List.of("G1", "Z", "Shenandoah")) {
      Exit exit =
          Fork.on(jdk)
              .flags("-XX:+Use" + collector + "GC", "-XX:+ExplicitGCInvokesConcurrent", "-Xmx128m")
              .target(Unloading.class)
              .run();

      assertThat(exit.succeeded().out()).as(collector).contains("collected 100 of 100");
      assertThat(exit.trace().events("Loader").where("change", "COLLECTED").list())
          .hasSizeGreaterThanOrEqualTo(Unloading.LOADERS);
    }
  }

  @OnEachJdk
  void aLoaderIsAskedNothingThatItWouldNotHaveBeen(Jdk jdk) {
    Exit exit = Fork.on(jdk).target(Talkative.class).runAsUntraced().succeeded();

    assertThat(exit.out()).contains("asked for targets.hosts.Triggers$Made");
    exit.trace().inits(Triggers.class.getName() + "$Made").single().has("trigger", "NEW");
  }
}
