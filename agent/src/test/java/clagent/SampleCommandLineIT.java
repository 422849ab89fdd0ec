package clagent;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.Running;
import clagent.testing.Trace;
import org.junit.jupiter.api.Test;

class SampleCommandLineIT {
  private static Exit plain(String... arguments) {
    return Fork.on(Jdk.current()).untraced().sample(arguments).run();
  }

  @Test
  void everyListedScenarioRunsByNameAndSaysWhatToLookFor() {
    String[] names =
        plain("list")
            .succeeded()
            .out()
            .lines()
            .filter(line -> line.startsWith("  "))
            .map(line -> line.strip().split(" ", 2)[0])
            .toArray(String[]::new);

    Exit exit = plain(names).succeeded();

    assertThat(names).contains("instructions", "bundles", "deadlock");
    assertThat(exit.out().lines().filter(line -> line.contains("look for:"))).hasSameSizeAs(names);
    assertThat(exit.out()).contains("still stuck after four seconds: true");
    assertThat(exit.err()).isEmpty();
  }

  @Test
  void anUnknownNameIsRefusedBeforeAnythingRuns() {
    Exit exit = plain("ARRAY", "arary");

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.out()).isEmpty();
    assertThat(exit.err()).hasLineCount(1).contains("arary", "list");
  }

  @Test
  void everyRoundOfTheLoopRepeatsEveryKindOfReference() {
    Trace trace;
    try (Running loop = Fork.on(Jdk.current()).sample("loop").start()) {
      loop.awaitLine("round 2");
      trace = loop.terminate().trace();
    }

    String round =
        trace
            .events("Loader")
            .where("loader", "round")
            .where("change", "CREATED")
            .texts("loaderId")
            .get(1);
    assertThat(trace.events("ClassInit").where("loaderId", round).texts("trigger"))
        .contains(
            "NEW",
            "GET_STATIC",
            "PUT_STATIC",
            "INVOKE_STATIC",
            "REFLECTION",
            "SUPERCLASS",
            "METHOD_HANDLE",
            "DEFAULT_METHOD_INTERFACE");
    assertThat(trace.events("PassiveReference").where("loaderId", round).texts("kind"))
        .contains(
            "INHERITED_STATIC",
            "ARRAY",
            "CONSTANT",
            "CLASS_LITERAL",
            "TYPE_CHECK",
            "EXPLICIT_LOAD");
    assertThat(
            trace
                .loads("sample.loading.Visibility$Ours")
                .where("outcome", "NOT_FOUND")
                .sum("count"))
        .isGreaterThan(1);
  }
}
