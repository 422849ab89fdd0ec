package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import org.junit.jupiter.api.Test;
import targets.findings.PausedInit;
import targets.findings.SlowMain;
import targets.findings.SlowStart;

class SlowInitsIT {
  private static final String PREFIX = SlowStart.class.getName() + "$";

  @OnEachJdk
  void blamesTheSlowInitializerAndGivesTheWayToIt(Jdk jdk) throws Exception {
    Finding finding = Found.in(jdk, SlowStart.class, FindingKind.SLOW_INIT).mentioning("$Tables");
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
    Finding finding = Found.in(jdk, SlowStart.class, FindingKind.SLOW_INIT).mentioning("$Tables");
    assertThat(finding.classes()).containsExactly(PREFIX + "Tables");
  }

  @Test
  void onlyAClassThatIsNoHolderIsToldToUseOne() throws Exception {
    Found holder = Found.in(Jdk.current(), SlowStart.class, FindingKind.SLOW_INIT);
    assertThat(holder.mentioning("$Tables").advice())
        .contains("already waits for its first use", "Facade.<clinit>")
        .doesNotContain("holder");
    Found eager = Found.in(Jdk.current(), SlowMain.class, FindingKind.SLOW_INIT);
    assertThat(eager.mentioning("SlowMain").advice()).contains("into a holder class");
  }

  @OnEachJdk
  void theCollectorsPausesAreNotTheInitializersFault(Jdk jdk) throws Exception {
    Fork fork = Fork.on(jdk).flags("-XX:+UseSerialGC").target(PausedInit.class);
    assertThat(
            fork.runOnce()
                .trace()
                .inits(PausedInit.class.getName() + "$Unlucky")
                .single()
                .number("selfTime"))
        .isGreaterThan(100_000_000);
    assertThat(Found.in(fork, FindingKind.SLOW_INIT).all()).isEmpty();
  }
}
