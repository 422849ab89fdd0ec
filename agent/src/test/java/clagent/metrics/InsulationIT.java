package clagent.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import java.io.File;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import targets.metrics.Idle;
import targets.metrics.LateSecurityManager;
import targets.metrics.LateServer;
import targets.metrics.ListsThreads;
import targets.metrics.OwnMicrometer;

/** The endpoint and the program leave each other alone. */
class InsulationIT {
  @TempDir Path folder;

  private static Fork withPort(Jdk jdk) {
    return Fork.on(jdk).options("port=0,file=none");
  }

  /** Has the endpoint answer a scrape and two bad requests, then lets the program go on. */
  private static Exit exercise(Fork fork) throws IOException {
    try (Scraped app = Scraped.start(fork)) {
      assertThat(Http.send(app.request("/nothing")).statusCode()).isEqualTo(404);
      // A body for HEAD makes the JDK's server log a warning, and the client's an exception.
      Http.send(
          app.request("/metrics")
              .header("Accept-Encoding", "gzip")
              .method("HEAD", BodyPublishers.noBody()));
      assertThat(app.scrape().get("clagent_errors_total")).isZero();
      return app.finish();
    }
  }

  @OnEachJdk
  void noLoggingManagementOrSharedServerStateIsEvenLoaded(Jdk jdk) throws IOException {
    Exit exit = exercise(withPort(jdk).flags("-Xlog:class+load:file=loads").target(Idle.class));

    assertThat(Files.readAllLines(exit.directory().resolve("loads")))
        .anyMatch(line -> line.contains(" sun.net.httpserver.ServerImpl "))
        .filteredOn(
            line ->
                line.matches(".* (java.util.logging|jdk.internal.logger|javax.management)\\..*")
                    || line.matches(".*(Server(Config|Impl)|Provider) .*jrt:/jdk.httpserver"))
        .isEmpty();
    assertThat(exit.programErr()).isEmpty();
  }

  @OnEachJdk
  void theProgramsPropertiesLogManagerAndHttpServerAreAsWithoutThePort(Jdk jdk) throws IOException {
    String withoutPort;
    try (Running plain = Fork.on(jdk).options("file=none").target(LateServer.class).start()) {
      plain.send("");
      withoutPort = plain.awaitExit().succeeded().out();
    }

    assertThat(exercise(withPort(jdk).target(LateServer.class)).out())
        .isEqualTo(withoutPort)
        .contains("OwnLogManager", "too many headers");
  }

  @OnEachJdk
  void theProgramsPrometheusAndServerSettingsDoNotReachTheEndpoint(Jdk jdk) throws IOException {
    Files.writeString(folder.resolve("prometheus.properties"), "io.prometheus.unknown=1");
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve("com.sun.net.httpserver.spi.HttpServerProvider"), "No.Such");
    Fork fork =
        withPort(jdk)
            .env("PROMETHEUS_CONFIG", "missing.properties")
            .env("IO_PROMETHEUS_EXPORTER_FILTER_METRIC_NAME_MUST_START_WITH", "shop_")
            .flags(
                "-Dio.prometheus.of.another.version=1",
                "-Dsun.net.httpserver.maxReqHeaders=0",
                "-Dcom.sun.net.httpserver.HttpServerProvider=No.Such")
            .program("-cp", classPath(folder), Idle.class.getName());

    assertThat(exercise(fork).programErr()).isEmpty();
  }

  @Test
  void theProgramKeepsItsOwnOlderMicrometer() throws IOException {
    Path old = Path.of("target", "metrics", "micrometer-core.jar").toAbsolutePath();
    Fork fork =
        withPort(Jdk.current()).program("-cp", classPath(old), OwnMicrometer.class.getName());

    assertThat(exercise(fork).out().lines()).containsExactly("idle", "1.5.17", "orders");
  }

  @OnEachJdk
  void theServersThreadsAreNamedDaemonsOfTheAgent(Jdk jdk) throws IOException {
    Exit exit = exercise(withPort(jdk).target(ListsThreads.class));

    assertThat(
            exit.out().lines().filter(thread -> thread.matches("(?i).*(metrics|http|timeout).*")))
        .hasSizeGreaterThan(3)
        .allMatch(thread -> thread.matches("cl-agent metrics.* daemon=true context=cl-agent"));
  }

  @OnEachJdk
  void itWorksInAnImageWithoutLoggingOrManagement(Jdk jdk) throws IOException {
    Path image = folder.resolve("image");
    Fork.on(jdk)
        .untraced()
        .stockVerification()
        .program(
            "-m",
            "jdk.jlink/jdk.tools.jlink.internal.Main",
            "--add-modules=java.instrument,jdk.httpserver",
            "--output=" + image)
        .run()
        .succeeded();

    assertThat(exercise(withPort(Jdk.at(image)).target(Idle.class)).programErr()).isEmpty();
  }

  @OnEachJdk
  void itWorksUnderASecurityManagerThatTrustsTheJar(Jdk jdk) throws IOException {
    assumeTrue(jdk.feature() < 24, "later JDKs have no security manager");
    Path policy = folder.resolve("policy");
    Files.writeString(
        policy,
        "grant codeBase \"%s\" { permission java.security.AllPermission; };"
            .formatted(Built.AGENT_JAR.toUri()));
    Fork fork = withPort(jdk).flags("-Djava.security.manager", "-Djava.security.policy=" + policy);

    assertThat(exercise(fork.target(Idle.class)).out()).isEqualToIgnoringNewLines("idle");
  }

  @OnEachJdk
  void itSurvivesASecurityManagerThatIsSetLater(Jdk jdk) throws IOException {
    assumeTrue(jdk.feature() < 24, "later JDKs have no security manager");
    Fork fork = withPort(jdk).flags("-Djava.security.manager=allow");
    try (Scraped app = Scraped.start(fork.target(LateSecurityManager.class))) {
      app.jvm().send("");
      app.jvm().awaitLine("secured");

      assertThat(app.scrape().get("clagent_errors_total")).isZero();
    }
  }

  private static String classPath(Path library) {
    return Built.TARGETS + File.pathSeparator + library;
  }
}
