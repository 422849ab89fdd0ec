package clagent.gate;

import clagent.analysis.finding.Culprits;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.FindingKind;
import clagent.analysis.finding.Findings;
import clagent.analysis.finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The findings of any number of runs, each once. It holds no trace, so many runs fit. */
public final class Survey {
  /** One run may have several findings about one culprit; the count keeps those apart. */
  private record Identity(FindingKind kind, Severity severity, Culprits culprits, int count) {
    Identity(Finding finding, int count) {
      this(finding.kind(), finding.severity(), finding.culprits(), count);
    }
  }

  private final List<RunOutline> runs = new ArrayList<>();
  private final Map<Identity, Sighting> sightings = new LinkedHashMap<>();

  public void add(RunOutline run, List<Finding> findings) {
    runs.add(run);
    Map<Identity, Integer> counts = new HashMap<>();
    for (Finding finding : findings) {
      var identity = new Identity(finding, counts.merge(new Identity(finding, 0), 1, Integer::sum));
      sightings
          .computeIfAbsent(identity, unused -> new Sighting(finding, new ArrayList<>()))
          .runs()
          .add(run.name());
    }
  }

  public List<RunOutline> runs() {
    return List.copyOf(runs);
  }

  /** Worst first. */
  public List<Sighting> sightings() {
    return sightings.values().stream()
        .sorted(Comparator.comparing(Sighting::finding, Findings.WORST_FIRST))
        .toList();
  }

  public List<Finding> findings() {
    return sightings().stream().map(Sighting::finding).toList();
  }

  public boolean isWhole() {
    return runs.stream().allMatch(run -> run.shortfall() == null);
  }
}
