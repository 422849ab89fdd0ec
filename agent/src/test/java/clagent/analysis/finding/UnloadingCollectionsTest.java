package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.analysis.GarbageCollection;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnloadingCollectionsTest {
  private final List<GarbageCollection> collections = new ArrayList<>();

  @Test
  void aFullCollectionCountsOnlyIfItBeganLater() {
    collect("G1Full", "System.gc()", 1);
    assertThat(since(9)).isEqualTo(1);
    assertThat(since(11)).isZero();
  }

  @Test
  void aConcurrentCycleCountsOnceEverythingMustHaveBeenTenured() {
    collect("G1New", "G1 Evacuation Pause", 15);
    collect("G1Old", "G1 Evacuation Pause", 1);
    assertThat(since(0)).isZero();
    collect("G1New", "G1 Evacuation Pause", 1);
    collect("G1Old", "G1 Evacuation Pause", 1);
    assertThat(since(0)).isEqualTo(1);
  }

  @Test
  void aMajorZgcCycleIsFullOnlyOnRequest() {
    collect("ZGC Major", "Warmup", 1);
    assertThat(since(0)).isZero();
    collect("ZGC Major", "Diagnostic Command", 1);
    assertThat(since(0)).isEqualTo(1);
  }

  private void collect(String collector, String cause, int times) {
    for (int i = 0; i < times; i++) {
      long start = 10L * (collections.size() + 1);
      collections.add(new GarbageCollection(collector, cause, start, start + 5));
    }
  }

  private int since(long time) {
    return new UnloadingCollections(collections).since(time);
  }
}
