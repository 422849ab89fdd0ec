package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Event;
import clagent.testing.Events;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import targets.hosts.FelixHost;
import targets.hosts.TomcatHost;
import targets.hosts.consumer.Consumer;
import targets.hosts.library.Greeter;

/** Hosts that make and drop class loaders for a living. */
class ContainersIT {
  @OnEachJdk
  void felixShowsAnImportAsASiblingHopAndLosesUpdatedLoaders(Jdk jdk) throws IOException {
    Exit exit =
        Fork.on(jdk)
            .program(
                "-cp",
                Jars.classPath("org.apache.felix.framework"),
                FelixHost.class.getName(),
                bundle(Greeter.class, "Export-Package"),
                bundle(Consumer.class, "Import-Package"))
            .flags(jdk.feature() < 25 ? "-Xshare:auto" : "--sun-misc-unsafe-memory-access=allow")
            .runAsUntraced()
            .succeeded();

    assertThat(exit.out()).contains("collected 2 of 2");
    Trace trace = exit.trace();
    Event library = trace.definitions(Greeter.class.getName()).first();
    Event consumer = trace.definitions(Consumer.class.getName()).first();
    trace
        .loads(Greeter.class.getName())
        .first()
        .has("delegationPath", consumer.text("loader") + " > " + library.text("loader"))
        .has("definingLoaderId", library.text("loaderId"))
        .has("definingDepth", 1);
    assertThat(trace.inits(Greeter.class.getName()).texts("trigger"))
        .containsExactly("GET_STATIC", "GET_STATIC");
    assertThat(collected(trace).texts("loaderId"))
        .contains(library.text("loaderId"), consumer.text("loaderId"));
    assertThat(trace.total("AGENT_ERRORS")).isZero();
  }

  @OnEachJdk
  void tomcatLoadsChildFirstAndLosesEveryRedeployedLoader(Jdk jdk) throws IOException {
    Path application = Built.newDirectory("webapp");
    Path jar = Files.createDirectories(application.resolve("WEB-INF/lib")).resolve("page.jar");
    Files.copy(Jars.of(Map.of(), TomcatHost.class), jar);
    Exit exit =
        Fork.on(jdk)
            .flags(
                // With these Tomcat looks for leaks itself, and would log one of ours.
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "--add-opens=java.rmi/sun.rmi.transport=ALL-UNNAMED",
                "-Djava.util.logging.SimpleFormatter.format=%4$s %5$s%n")
            .program(
                "-cp",
                Jars.classPath("tomcat-embed-core", "tomcat-annotations-api"),
                TomcatHost.class.getName(),
                application.toString())
            .runAsUntraced()
            .succeeded();

    assertThat(exit.out()).contains("1 ParallelWebappClassLoader", "collected 51 of 51");
    Trace trace = exit.trace();
    String page = TomcatHost.Page.class.getName();
    assertThat(
            trace
                .loads(page)
                .where("outcome", "DEFINED")
                .whereStarts("initiatingLoader", "org.apache")
                .list())
        .hasSize(TomcatHost.DEPLOYMENTS)
        .allSatisfy(load -> load.has("definingDepth", 0))
        .noneMatch(load -> load.text("delegationPath").contains("> app"));
    Events copies = trace.definitions(page).whereStarts("loader", "org.apache");
    assertThat(copies.texts("source")).containsOnly(jar.toString());
    assertThat(trace.inits(page).texts("trigger")).containsOnly("REFLECTION");
    assertThat(collected(trace).texts("loaderId")).containsAll(copies.texts("loaderId"));
    assertThat(trace.total("AGENT_ERRORS")).isZero();
  }

  private static Events collected(Trace trace) {
    return trace.events("Loader").where("change", "COLLECTED");
  }

  private static String bundle(Class<?> content, String wiring) throws IOException {
    Map<String, String> manifest =
        Map.of(
            "Bundle-ManifestVersion",
            "2",
            "Bundle-SymbolicName",
            content.getPackageName(),
            wiring,
            Greeter.class.getPackageName());
    return Jars.of(manifest, content).toUri().toString();
  }
}
