package clagent.report;

import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.summary.Overview;
import clagent.gate.RunOutline;
import clagent.gate.Sighting;
import clagent.gate.Verdict;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** The report on several runs: each finding once, with the runs that have it. */
final class RunsReport {
  private static final String RUN_ROW = "%9s %9s %9s %8s  %s";

  private record Json(List<String> warnings, List<RunOutline> runs, List<JsonObject> findings) {}

  private final Verdict verdict;

  RunsReport(Verdict verdict) {
    this.verdict = verdict;
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (RunOutline run : verdict.runs()) {
      if (!run.warnings().isEmpty()) {
        run.warnings().forEach(warning -> warnings.add(run.name() + ": " + warning));
      } else if (run.shortfall() != null) {
        warnings.add(run.name() + ": " + run.shortfall());
      }
    }
    return verdict.warnings(warnings);
  }

  Object json() {
    List<JsonObject> findings = new ArrayList<>();
    for (Sighting sighting : verdict.open()) {
      JsonObject finding = Output.GSON.toJsonTree(sighting.finding()).getAsJsonObject();
      finding.add("runs", Output.GSON.toJsonTree(sighting.runs()));
      findings.add(finding);
    }
    return new Json(warnings(), verdict.runs(), findings);
  }

  Page text(int rows) {
    Page page = new Page();
    page.line(Words.count(verdict.runs().size(), "run"));
    warnings().forEach(warning -> page.wrapped(0, warning));
    page.heading(verdict.open().isEmpty() ? "Findings: none" : "Findings");
    var runsOf = new IdentityHashMap<Finding, List<String>>();
    verdict.open().forEach(sighting -> runsOf.put(sighting.finding(), sighting.runs()));
    FindingText.write(
        page,
        verdict.openFindings(),
        rows,
        finding -> page.wrapped(6, where(runsOf.getOrDefault(finding, List.of()), rows)));
    page.heading("Runs, longest first");
    page.line(RUN_ROW.formatted("length", "load", "init", "classes", ""));
    List<RunOutline> runs =
        verdict.runs().stream()
            .sorted(Comparator.comparingLong(RunsReport::nanos).reversed())
            .toList();
    page.list(2, runs, Math.max(rows, 2 * Page.ROWS), run -> page.line(row(run)));
    page.heading("More: report --all; report RECORDING, for where one run's time went");
    return page;
  }

  private String where(List<String> runs, int rows) {
    String names =
        rows > Page.ROWS && runs.size() <= rows ? String.join(", ", runs) : Words.some(runs);
    return "In %s of %s: %s"
        .formatted(Words.number(runs.size()), Words.count(verdict.runs().size(), "run"), names);
  }

  private static long nanos(RunOutline run) {
    Overview overview = run.overview();
    return overview == null ? 0 : overview.durationNanos();
  }

  private static String row(RunOutline run) {
    Overview overview = run.overview();
    return overview == null
        ? RUN_ROW.formatted("-", "-", "-", "-", run.name())
        : RUN_ROW.formatted(
            Words.time(overview.durationNanos()),
            Words.time(overview.loadNanos()),
            Words.time(overview.initNanos()),
            Words.number(overview.classes()),
            run.name());
  }
}
