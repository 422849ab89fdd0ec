package benchmarks;

import benchmarks.launch.Failed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** Runs rivals in shuffled turns, so that a machine that drifts favours none of them. */
final class Turns {
  /** Measures one rival once. */
  @FunctionalInterface
  interface Trial<K, V> {
    V run(K rival) throws Exception;
  }

  @Option(names = "--runs", description = "Turns for each. Default: ${DEFAULT-VALUE}.")
  int runs;

  Turns(int runs) {
    this.runs = runs;
  }

  <K, V> Map<K, List<V>> take(List<K> rivals, Trial<K, V> trial) throws Exception {
    if (runs < 1) {
      throw new Failed("--runs must be at least 1");
    }
    Map<K, List<V>> results = new LinkedHashMap<>();
    rivals.forEach(rival -> results.put(rival, new ArrayList<>()));
    List<Map.Entry<K, List<V>>> order = new ArrayList<>(results.entrySet());
    for (int turn = 0; turn < runs; turn++) {
      Collections.shuffle(order);
      for (Map.Entry<K, List<V>> rival : order) {
        rival.getValue().add(trial.run(rival.getKey()));
      }
    }
    return results;
  }
}
