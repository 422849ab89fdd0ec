package clagent.analysis.finding;

import static clagent.analysis.finding.ErrorFindings.distinctName;
import static clagent.analysis.finding.ErrorFindings.life;

import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.error.TracedError;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorClue.Topic;
import clagent.format.event.LoaderRef;
import java.util.ArrayList;
import java.util.List;

/** Two classes of one name that have met, in a cast or in a signature. */
final class FailedCasts {
  private FailedCasts() {}

  static List<Finding> find(Trace trace) {
    return ErrorFindings.of(
        trace,
        FindingKind.FAILED_CAST,
        error -> String.valueOf(error.made().className()),
        (error, finding) -> explain(error, finding, trace));
  }

  private static Finding explain(TracedError error, Finding.Builder finding, Trace trace) {
    String name = String.valueOf(error.made().className());
    List<LoaderRef> closed = new ArrayList<>();
    for (ErrorClue copy : error.clues()) {
      LoaderRef loader = copy.loader();
      if (loader != null && (copy.topic() == Topic.NAMESAKE || copy.topic() == Topic.CALLEE)) {
        finding
            .detail(life(loader, error, trace) + "; its copy is from " + copy.source())
            .edge(distinctName(loader), name, "defines");
        TracedLoader traced = trace.loader(loader.id());
        if (traced != null && traced.closed() <= error.first().start()) {
          closed.add(loader);
        }
      }
    }
    return finding
        .culprits(List.of(name))
        .advice(
            closed.isEmpty()
                ? "Have one loader define "
                    + name
                    + " for both: keep its jar in their common parent only, or make the other loader delegate for its package."
                : "An object has outlived loader "
                    + distinctName(closed.get(0))
                    + ": clear the cache, session or static field that kept it when you reload, or define "
                    + name
                    + " in a parent loader.");
  }
}
