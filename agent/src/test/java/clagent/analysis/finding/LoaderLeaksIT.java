package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.util.List;
import targets.findings.Redeploys;
import targets.findings.Updates;

class LoaderLeaksIT {
  @OnEachJdk
  void namesOnlyTheClosedAndSupersededSurvivorsUnderEveryCollector(Jdk jdk) throws Exception {
    for (String collector : List.of("G1", "Parallel", "Serial", "Z")) {
      Found found = found(jdk, "-XX:+Use" + collector + "GC");
      assertThat(found.all()).as(collector).hasSize(2);
      Finding closed = found.mentioning("leaky-1");
      assertThat(closed.severity()).isEqualTo(Severity.ERROR);
      assertThat(closed.loaders()).containsExactly("leaky-1", "leaky-2", "leaky-3");
      assertThat(closed.summary()).contains("Redeploys.deploy:");
      Finding superseded = found.mentioning("never-closed");
      assertThat(superseded.loaders()).containsExactly("never-closed", "release-1");
      assertThat(superseded.evidence()).containsEntry("count", 3);
    }
  }

  @OnEachJdk
  void tellsUpdatesFromTenantsAndFromVersionsSideBySide(Jdk jdk) throws Exception {
    assertThat(Found.in(jdk, Updates.class, FindingKind.LOADER_LEAK).all())
        .flatMap(Finding::loaders)
        .containsExactlyInAnyOrder("bundle", "shop-v1", "shop-v2", "leaky-1", "leaky-2");
  }

  @OnEachJdk
  void withoutAFullCollectionNothingIsProven(Jdk jdk) throws Exception {
    assertThat(found(jdk, "-XX:+DisableExplicitGC").all()).isEmpty();
    assertThat(found(jdk, "-XX:+UseG1GC", "-XX:+ExplicitGCInvokesConcurrent").all()).isEmpty();
  }

  private static Found found(Jdk jdk, String... flags) throws Exception {
    return Found.in(Fork.on(jdk).flags(flags).target(Redeploys.class), FindingKind.LOADER_LEAK);
  }
}
