package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.analysis.TraceReader;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.util.List;
import org.junit.jupiter.api.Test;
import targets.findings.Retired;

/** A leak is told from a loader that was merely not collected yet, however the JVM collects. */
class LeakVerdictsIT {
  private static final String CONCURRENT_G1 = "-XX:+UseG1GC -XX:+ExplicitGCInvokesConcurrent";

  @OnEachJdk
  void underEveryCollector(Jdk jdk) throws Exception {
    for (String flags :
        List.of(
            "-XX:+UseSerialGC",
            "-XX:+UseParallelGC",
            "-XX:+UseG1GC",
            CONCURRENT_G1,
            "-XX:+UseZGC",
            "-XX:+UseShenandoahGC")) {
      assertThat(leaked(Fork.on(jdk).flags(flags.split(" ")), "aged"))
          .as(flags)
          .containsExactly("ERROR kept 3");
    }
  }

  @Test
  void noVerdictFromACollectionThatCouldNotHaveFreedThem() throws Exception {
    assertThat(leaked(Fork.on(Jdk.current()).flags(CONCURRENT_G1.split(" ")), "young"))
        .noneMatch(leak -> leak.contains("dropped"));
    assertThat(leaked(Fork.on(Jdk.current()).flags("-Xnoclassgc"), "young")).isEmpty();
  }

  @Test
  void afterAFloodHasFilledTheRecording() throws Exception {
    assertThat(leaked(Fork.on(Jdk.current()).options("maxsize=1m"), "flood"))
        .containsExactly("ERROR kept 3");
  }

  @OnEachJdk
  void whenMetaspaceRunsOutNoClassIsBlamed(Jdk jdk) throws Exception {
    List<Finding> findings = findings(Fork.on(jdk).flags("-XX:MaxMetaspaceSize=24m"), "metaspace");
    assertThat(findings)
        .filteredOn(finding -> finding.severity() == Severity.ERROR)
        .map(Finding::kind)
        .containsExactly(FindingKind.LOADER_LEAK);
  }

  private static List<String> leaked(Fork fork, String how) throws Exception {
    return findings(fork, how).stream()
        .filter(finding -> finding.kind() == FindingKind.LOADER_LEAK)
        .map(
            leak ->
                leak.severity()
                    + " "
                    + String.join(" ", leak.loaders())
                    + " "
                    + leak.evidence().get("count"))
        .toList();
  }

  private static List<Finding> findings(Fork fork, String how) throws Exception {
    return Findings.in(
        TraceReader.read(
            fork.stockVerification().target(Retired.class, how).run().succeeded().recording()));
  }
}
