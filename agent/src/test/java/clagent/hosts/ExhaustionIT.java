package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Event;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import targets.findings.Retired;
import targets.hosts.Exhaustion;
import targets.hosts.Plugin;
import targets.hosts.Triggers;
import targets.hosts.Unloading;

/** StackOverflowError and OutOfMemoryError, striking at every point of the hooks. */
class ExhaustionIT {
  @OnEachJdk
  void aStackOverflowCostsOnlyTraceData(Jdk jdk) {
    // Interpreted, the program's frames have the same size in both runs.
    Trace trace =
        compare(
            jdk,
            "stack",
            "-Xss512k",
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=exclude,targets.*::*");

    trace
        .inits(Exhaustion.class.getName() + "$Bottomless")
        .single()
        .mentions("failure", "StackOverflowError");
  }

  @OnEachJdk
  void aFullHeapCostsOnlyTraceData(Jdk jdk) {
    Trace trace = compare(jdk, "heap", "-Xmx16m", "-XX:+UseSerialGC");

    trace
        .inits(Exhaustion.class.getName() + "$Greedy")
        .single()
        .mentions("failure", "OutOfMemoryError");
  }

  /** One that a hook were first to need, with nothing left, would fail for good. */
  @OnEachJdk
  void theHooksRunNoStaticInitializerThatTheProgramWouldNot(Jdk jdk) throws IOException {
    for (Class<?> program : List.of(Triggers.class, Unloading.class)) {
      Fork fork = Fork.on(jdk).flags("-Xlog:class+init:file=init.log:tid").target(program);
      List<String> traced = initializedFromMain(fork.run(), program);
      String plain = Files.readString(fork.untraced().run().directory().resolve("init.log"));

      assertThat(traced).isNotEmpty().filteredOn(name -> !plain.contains(name)).isEmpty();
    }
  }

  /** When metaspace has run out, the end of the recording is what explains it. */
  @OnEachJdk
  void theWriterAndTheEventsNeedNoMetaspaceOnceTheProgramRuns(Jdk jdk) throws IOException {
    Exit exit =
        Fork.on(jdk)
            .stockVerification()
            .flags("-Xlog:class+load,class+init:file=load.log:tid")
            .target(Retired.class, "aged")
            .run()
            .succeeded();
    List<String> log = Files.readAllLines(exit.directory().resolve("load.log"));
    String first =
        log.stream()
            .filter(line -> line.contains(" clagent.record.JdkEcho "))
            .findFirst()
            .orElseThrow();
    String writer = first.substring(0, first.indexOf(' '));

    assertThat(log.stream().dropWhile(line -> !line.contains(Retired.class.getName())))
        .isNotEmpty()
        .filteredOn(line -> line.startsWith(writer) || line.contains("clagent.format.event."))
        .isEmpty();
  }

  /**
   * The quoted names of the classes whose initializers ran on the main thread, hidden ones aside.
   */
  private static List<String> initializedFromMain(Exit exit, Class<?> program) throws IOException {
    String main = "Initializing '" + program.getName().replace('.', '/') + "'";
    List<String> log =
        Files.readAllLines(exit.directory().resolve("init.log")).stream()
            .dropWhile(line -> !line.contains(main))
            .toList();
    String thread = log.get(0).substring(0, log.get(0).indexOf(' '));
    return log.stream()
        .filter(line -> line.startsWith(thread) && line.matches(".*Initializing '[^+]*' \\(0x.*"))
        .map(line -> line.substring(line.indexOf('\''), line.lastIndexOf('\'') + 1))
        .toList();
  }

  private static Trace compare(Jdk jdk, String resource, String... flags) {
    Fork fork = Fork.on(jdk).options("quiet").flags(flags).target(Exhaustion.class, resource);
    Exit traced = fork.run().succeeded();
    Exit plain = fork.untraced().run().succeeded();

    // The JDK prints this where it has no room to call a transformer, whichever agent's it is.
    assertThat(traced.programErr())
        .allMatch(line -> line.contains("java.lang.instrument ASSERTION FAILED"));
    assertThat(traced.out().lines().skip(3)).isEqualTo(plain.out().lines().skip(3).toList());
    assertThat(failures(traced, 0)).as("failed classes with no initializer").isZero();
    for (int line = 1; line < 3; line++) {
      // A woven initializer's frame is a few words larger, which can move the edge by one step.
      assertThat(failures(traced, line))
          .as("failed classes: %s%s", traced.out(), plain.out())
          .isLessThanOrEqualTo(failures(plain, line) + 1);
    }
    assertThat(traced.agentLines()).singleElement().asString().contains("trace data was lost");
    Trace trace = traced.trace();
    assertThat(trace.inits(Plugin.State.class.getName()).texts("trigger"))
        .isSubsetOf("GET_STATIC", "UNKNOWN");
    List<Event> afterwards =
        trace.events("ClassInit").whereStarts("className", Triggers.class.getName()).list();
    assertThat(afterwards)
        .allSatisfy(init -> init.has("enclosingInit", null).has("parentSpanId", 0));
    assertThat(afterwards)
        .extracting(init -> init.text("trigger"))
        .containsExactly(
            "NEW",
            "GET_STATIC",
            "PUT_STATIC",
            "INVOKE_STATIC",
            "SUPERCLASS",
            "DEFAULT_METHOD_INTERFACE",
            "REFLECTION",
            "METHOD_HANDLE",
            "GET_STATIC");
    return trace;
  }

  private static int failures(Exit exit, int line) {
    return Integer.parseInt(exit.out().lines().toList().get(line).replaceFirst("^[a-z]+ ", ""));
  }
}
