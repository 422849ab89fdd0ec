package clagent.gate;

import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Novelty;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A survey's findings, parted into those that a baseline accepts whole and the open ones. */
public record Verdict(List<RunOutline> runs, List<Sighting> open, List<Sighting> accepted) {

  public static Verdict of(Survey survey, Baseline baseline) {
    List<Sighting> open = new ArrayList<>();
    List<Sighting> accepted = new ArrayList<>();
    for (Sighting sighting : survey.sightings()) {
      Novelty.of(sighting.finding(), baseline::acceptedUpTo)
          .ifPresentOrElse(
              news -> open.add(new Sighting(news, sighting.runs())), () -> accepted.add(sighting));
    }
    return new Verdict(survey.runs(), open, accepted);
  }

  public List<Finding> openFindings() {
    return open.stream().map(Sighting::finding).toList();
  }

  /** These warnings, and one about the findings that the report leaves out. */
  public List<String> warnings(List<String> others) {
    String left = "Not shown: " + Words.count(accepted.size(), "finding") + " in the baseline.";
    return accepted.isEmpty() ? others : Stream.concat(others.stream(), Stream.of(left)).toList();
  }
}
