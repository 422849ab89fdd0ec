package clagent.analysis.finding;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One culprit of one kind of finding: the unit that runs and baselines are compared by. */
public record Charge(FindingKind kind, String culprit) implements Comparable<Charge> {
  /** By name, so that a new kind of finding never reorders a file. */
  private static final Comparator<Charge> ORDER =
      Comparator.<Charge, String>comparing(charge -> charge.kind.name())
          .thenComparing(Charge::culprit);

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

  @Override
  public int compareTo(Charge other) {
    return ORDER.compare(this, other);
  }
}
