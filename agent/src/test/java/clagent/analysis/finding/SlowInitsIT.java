package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import targets.findings.SlowStart;

class SlowInitsIT {
  private static final String PREFIX = SlowStart.class.getName() + "$";

  @OnEachJdk
  void blamesTheSlowInitializerAndGivesTheWayToIt(Jdk jdk) throws Exception {
    Finding finding = Found.in(jdk, SlowStart.class, Kind.SLOW_INIT).mentioning("$Tables");
    assertThat(finding.severity()).isEqualTo(Severity.WARNING);
    assertThat(finding.details().get(0))
        .containsSubsequence(
            "thread main",
            "SlowStart.lambda$main",
            PREFIX + "Facade.<clinit> -> ",
            PREFIX + "Tables.<clinit>");
  }

  @OnEachJdk
  void anInitializerThatOnlyEnclosesASlowOneIsNotBlamed(Jdk jdk) throws Exception {
    Finding finding = Found.in(jdk, SlowStart.class, Kind.SLOW_INIT).mentioning("$Tables");
    assertThat(finding.classes()).containsExactly(PREFIX + "Tables");
  }
}
