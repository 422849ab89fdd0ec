package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Events;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import targets.floods.Flood;

class BudgetIT {
  private static final long MAX_SIZE = 4 << 20;

  @OnEachJdk
  void aFloodOfClassesIsCountedExactly(Jdk jdk) throws IOException {
    Trace trace = withinBudget(jdk, Flood.Of.CLASSES);
    assertThat(trace.total("REFERENCES.REFLECTION")).isEqualTo(Flood.COUNT);
    assertThat(trace.total("LOADERS.CUSTOM")).isEqualTo(Flood.COUNT + 1);
    Events inits = trace.events("ClassInit").where("trigger", "REFLECTION");
    assertThat(trace.total("DROPPED_EVENTS")).isGreaterThan(Flood.COUNT - inits.list().size());
  }

  @OnEachJdk
  void deepStacksThatAllDifferStayWithinMaxsize(Jdk jdk) throws IOException {
    assertThat(misses(withinBudget(jdk, Flood.Of.STACKS))).isEqualTo(2 * Flood.COUNT);
  }

  @OnEachJdk
  void longNamesStayWithinMaxsize(Jdk jdk) throws IOException {
    assertThat(misses(withinBudget(jdk, Flood.Of.NAMES))).isEqualTo(2 * Flood.COUNT);
  }

  @OnEachJdk
  void theSampleFitsWholeInTheLeastMaxsize(Jdk jdk) {
    Trace trace = Fork.on(jdk).options("maxsize=1m").sample().run().succeeded().trace();
    assertThat(trace.events("Agent").texts("detail")).containsOnly("FULL");
  }

  private static Trace withinBudget(Jdk jdk, Flood.Of kind) throws IOException {
    Fork fork = Fork.on(jdk).stockVerification().flags("-Xmx64m").options("maxsize=" + MAX_SIZE);
    Exit exit = fork.target(Flood.class, kind.name()).run().succeeded();
    assertThat(Files.size(exit.recording())).isBetween(MAX_SIZE / 4, MAX_SIZE);
    assertThat(exit.err()).contains("only failures and counts").doesNotContain("ends here");
    Trace trace = exit.trace();
    assertThat(trace.inits("targets.floods.Flood$Early").single().recorded().getStackTrace())
        .isNotNull();
    trace.inits("targets.floods.Flood$Late").single().mentions("failure", "NumberFormatException");
    // Its first few requests were dropped; the rest were folded, and the reserve took their count.
    assertThat(trace.loads(Flood.REPEATED).sum("count"))
        .isEqualTo(trace.total("REQUESTS.NOT_FOUND.REPEAT"))
        .isGreaterThan(Flood.COUNT - 100);
    assertThat(trace.total("DROPPED_STACKS")).isPositive();
    assertThat(trace.total("AGENT_ERRORS")).isZero();
    return trace;
  }

  private static long misses(Trace trace) {
    return trace.total("REQUESTS.NOT_FOUND.EXPLICIT_LOAD")
        + trace.total("REQUESTS.NOT_FOUND.REPEAT");
  }
}
