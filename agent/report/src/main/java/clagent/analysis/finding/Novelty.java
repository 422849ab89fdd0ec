package clagent.analysis.finding;

import clagent.analysis.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a finding adds to what is known: a further culprit, or a risen severity. */
public final class Novelty {
  private Novelty() {}

  /** The finding, blaming only its new culprits and saying which they are; empty with none. */
  public static Optional<Finding> of(Finding finding, Function<Charge, @Nullable Severity> known) {
    List<String> culprits = new ArrayList<>();
    List<String> described = new ArrayList<>();
    for (Charge charge : Charge.of(finding)) {
      Severity was = known.apply(charge);
      if (was == null || finding.severity().isWorseThan(was)) {
        culprits.add(charge.culprit());
        described.add(charge.culprit() + (was == null ? "" : " (was " + was + ")"));
      }
    }
    if (culprits.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        described.equals(finding.culprits().names())
            ? finding
            : finding.blaming(new Culprits(culprits), "; new: " + Words.some(described)));
  }

  /** The finding, blaming only the culprits that are no longer known at any severity. */
  public static Optional<Finding> resolved(
      Finding finding, Function<Charge, @Nullable Severity> known) {
    List<String> gone =
        Charge.of(finding).stream()
            .filter(c -> known.apply(c) == null)
            .map(Charge::culprit)
            .toList();
    if (gone.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        gone.equals(finding.culprits().names())
            ? finding
            : finding.blaming(new Culprits(gone), "; resolved: " + Words.some(gone)));
  }
}
