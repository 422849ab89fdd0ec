package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import targets.hangs.LoaderHangs;

class LoaderDeadlocksIT {
  @OnEachJdk
  void cyclesThroughALoadersLockAreFoundAndNeitherAQueueNorAPlainDeadlock(Jdk jdk)
      throws Exception {
    Exit exit;
    try (Running running =
        Staged.start(Fork.on(jdk).options("stall=200ms"), LoaderHangs.class, 0)) {
      running.send("");
      running.awaitLine("which thread indexer holds");
      running.awaitLine("which thread journalist holds");
      running.send("");
      exit = running.awaitExit().succeeded();
    }
    Found found = Staged.found(exit.recording(), FindingKind.LOADER_DEADLOCK);
    assertThat(found.all()).hasSize(2).allMatch(one -> one.severity() == Severity.ERROR);
    Finding serial = found.mentioning("a.Searched");
    assertThat(serial.threads()).containsExactly("indexer", "searcher");
    assertThat(serial.details().get(0)).endsWith("LoaderHangs$Serial, which thread searcher holds");
    assertThat(serial.edges()).hasSize(4);
    assertThat(found.mentioning("b.Entry").details().get(1))
        .endsWith("ReentrantLock, which thread journalist holds");
    assertThat(Staged.count(exit.err(), "LOADER_DEADLOCK")).isEqualTo(2);
    assertThat(exit.trace().total("LOADER_DEADLOCKS")).isEqualTo(2);
    assertThat(exit.trace().total("DEADLOCKS")).isZero();
  }
}
