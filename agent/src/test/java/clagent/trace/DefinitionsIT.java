package clagent.trace;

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
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeAll;
import targets.loading.Sources;

class DefinitionsIT {
  private static final String PREFIX = Sources.class.getName() + "$";
  private static final String IN_JAR = "targets/loading/Sources$InJar.class";
  private static final Path JAR = Built.newDirectory("lib").resolve("my lib.jar");

  @BeforeAll
  static void writeJar() throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(JAR))) {
      jar.putNextEntry(new JarEntry(IN_JAR));
      Files.copy(Built.TARGETS.resolve(IN_JAR), jar);
    }
  }

  private static Exit run(Jdk jdk) {
    return Fork.on(jdk).target(Sources.class, JAR.toString()).runOnce().succeeded();
  }

  private static Event definition(Trace trace, String simpleName, String kind) {
    return trace.definitions(PREFIX + simpleName).single().has("sourceKind", kind);
  }

  @OnEachJdk
  void aDefinitionNamesItsSourceWithoutOpeningIt(Jdk jdk) throws IOException {
    Trace trace = run(jdk).trace();

    definition(trace, "InDirectory", "DIRECTORY")
        .mentions("source", Built.TARGETS.getFileName().toString());
    definition(trace, "InJar", "JAR")
        .mentions("source", "my lib.jar")
        .has("size", Files.size(Built.TARGETS.resolve(IN_JAR)));
    definition(trace, "InNestedJar", "NESTED_JAR").mentions("source", "app.jar", "lib/old.jar");
    definition(trace, "InBootJar", "NESTED_JAR").mentions("source", "app.jar", "lib/new.jar");
    definition(trace, "AtUrl", "URL").mentions("source", "store://shelf/classes");
    definition(trace, "FromBytes", "GENERATED").has("source", "generated");
    assertThat(run(jdk).out()).isEmpty();
  }

  @OnEachJdk
  void aDefinitionWithoutARequestNamesTheCodeThatMadeIt(Jdk jdk) {
    Trace trace = run(jdk).trace();

    definition(trace, "Unnamed", "GENERATED").has("requested", false);
    definition(trace, "ByLookup", "GENERATED")
        .has("hidden", false)
        .mentions("requester", "Sources.main");
    trace.inits(PREFIX + "ByLookup").single().has("trigger", "REFLECTION");
    Events definitions = trace.events("ClassDefine");
    definitions
        .whereStarts("className", PREFIX + "Hidden")
        .single()
        .has("hidden", true)
        .has("sourceKind", "GENERATED");
    assertThat(definitions.where("requested", false).whereStarts("className", PREFIX).list())
        .filteredOn(direct -> !direct.text("className").contains("$$Lambda"))
        .isNotEmpty()
        .allSatisfy(
            direct ->
                assertThat(direct.recorded().getStackTrace().getFrames())
                    .last()
                    .returns("main", frame -> frame.getMethod().getName()));
    definitions
        .where("loader", "proxies")
        .single()
        .mentions("className", "$Proxy")
        .mentions("requester", "Sources.main");
  }
}
