package clagent.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.analysis.summary.Overview;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import org.junit.jupiter.api.Test;
import targets.findings.HeldUp;

/** Time that falls within a span and is not its own is shown as what it is. */
class DelaysIT {
  @OnEachJdk
  void waitingIsNotAnInitializersOwnTime(Jdk jdk) throws Exception {
    Trace trace =
        TraceReader.read(
            Fork.on(jdk).stockVerification().target(HeldUp.class).run().succeeded().recording());

    assertThat(init(trace, "Cart").delays().otherInitializerNanos())
        .isGreaterThan(init(trace, "Cart").selfNanos());
    assertThat(init(trace, "Sums").delays().processorNanos()).isPositive();
    assertThat(init(trace, "Tables").delays().total())
        .as("sleeping is its own")
        .isLessThan(init(trace, "Tables").selfNanos());
    assertThat(Overview.of(trace).linkNanos()).isPositive();
  }

  @Test
  void onlyTheFirstClassOfAJarPaysForOpeningIt() throws Exception {
    Trace trace =
        TraceReader.read(Fork.on(Jdk.current()).sample().runOnce().succeeded().recording());

    assertThat(trace.loads())
        .filteredOn(load -> load.delays().jarsNanos() > 0 && load.succeeded())
        .map(Load::className)
        .containsExactly("sample.Tour");
  }

  private static Init init(Trace trace, String name) {
    return trace.inits().stream()
        .filter(init -> init.className().endsWith("$" + name))
        .findFirst()
        .orElseThrow();
  }
}
