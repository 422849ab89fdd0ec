package clagent.analysis.finding;

import static clagent.analysis.finding.ErrorFindings.distinctName;
import static clagent.analysis.finding.ErrorFindings.life;
import static clagent.analysis.finding.ErrorFindings.whereabouts;

import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.error.TracedError;
import clagent.format.event.ErrorClue.Topic;
import clagent.format.event.LoaderRef;
import java.util.List;
import java.util.Objects;

/** Requests that failed because their loader had been closed, by kind of loader. */
final class ClosedLoaderUses {
  private ClosedLoaderUses() {}

  static List<Finding> find(Trace trace) {
    return ErrorFindings.of(
        trace,
        FindingKind.CLOSED_LOADER_USED,
        error -> Names.stem(loaderOf(error).name()),
        error -> List.of(Words.caller(error.made().requester())),
        (error, finding) -> explain(error, finding, trace));
  }

  private static LoaderRef loaderOf(TracedError error) {
    return Objects.requireNonNullElse(
        error.made().loader(), new LoaderRef("unknown", LoaderRef.NONE));
  }

  private static Finding explain(TracedError error, Finding.Builder finding, Trace trace) {
    LoaderRef loader = loaderOf(error);
    String thread = error.first().thread().name();
    finding.detail(life(loader, error, trace));
    finding.detail(
        Words.caller(error.made().requester())
            + " used it on thread "
            + thread
            + ", and got "
            + error.failure().thrown());
    error.clues(Topic.PRESENT).forEach(present -> finding.detail(whereabouts(present)));
    return finding
        .edge(thread, distinctName(loader), "asked after the close")
        .edge(distinctName(loader), String.valueOf(error.made().className()), "can no longer read")
        .advice(
            "Stop the threads, timers, listeners and shutdown hooks that run this loader's code before you close it, or close it later.");
  }
}
