package clagent.analysis.finding;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One culprit of one kind of finding: the unit that runs and baselines are compared by. */
public record Charge(FindingKind kind, String culprit) {
  public static List<Charge> of(Finding finding) {
    return finding.culprits().names().stream()
        .map(name -> new Charge(finding.kind(), name))
        .toList();
  }

  /** The worst severity of each. */
  public static Map<Charge, Severity> in(Collection<Finding> findings) {
    Map<Charge, Severity> worst = new HashMap<>();
    for (Finding finding : findings) {
      of(finding).forEach(charge -> worst.merge(charge, finding.severity(), Severity::worse));
    }
    return worst;
  }
}
