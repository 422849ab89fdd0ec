package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import targets.findings.Queues;

class LoaderContentionIT {
  @OnEachJdk
  void saysThatTheLoaderIsNotParallelCapable(Jdk jdk) throws Exception {
    Finding finding =
        Found.in(jdk, Queues.class, FindingKind.LOADER_CONTENTION).mentioning("$Serial");
    assertThat(finding.loaders()).containsExactly("serial");
    assertThat(finding.evidence()).containsEntry("parallelCapable", false);
    assertThat(finding.threads())
        .hasSizeGreaterThan(1)
        .allMatch(name -> name.startsWith("serial-"));
    assertThat(finding.advice()).contains("registerAsParallelCapable");
  }

  @OnEachJdk
  void threadsQueueOnAParallelLoaderForOneName(Jdk jdk) throws Exception {
    Finding finding =
        Found.in(jdk, Queues.class, FindingKind.LOADER_CONTENTION).mentioning("one-name");
    assertThat(finding.evidence()).containsEntry("parallelCapable", true);
    assertThat(finding.classes()).containsExactly("slow.Rule");
  }

  @OnEachJdk
  void slowParallelLoadsAndOtherLocksAreNoContention(Jdk jdk) throws Exception {
    assertThat(Found.in(jdk, Queues.class, FindingKind.LOADER_CONTENTION).all())
        .flatMap(Finding::threads)
        .isNotEmpty()
        .noneMatch(name -> name.startsWith("parallel-") || name.startsWith("unrelated-"));
  }
}
