package clagent.report;

import static java.util.stream.Collectors.joining;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Words;
import clagent.analysis.blame.OwnCosts;
import clagent.analysis.summary.Costs.Cost;
import clagent.analysis.summary.Gaps;
import clagent.analysis.summary.Overview;
import clagent.analysis.summary.References;
import clagent.analysis.summary.Summary;
import clagent.analysis.summary.Uninitialized;
import clagent.analysis.summary.UnusedJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The report as text: about two screens with the default number of rows. */
final class SummaryText {
  private static final String COST_ROW = "%9s %9s %8s  %s";

  private final Page page = new Page();
  private final int rows;

  private SummaryText(int rows) {
    this.rows = rows;
  }

  static Page of(Summary summary, Path recording, int rows, UnaryOperator<String> loaderLabel) {
    var text = new SummaryText(rows);
    text.opening(summary, recording);
    AdviceText.write(text.page, summary.advice());
    text.time(summary);
    text.references(summary.references());
    text.uninitialized(summary.uninitialized());
    LoaderText.write(text.page, summary.loaderTree(), rows);
    text.unusedJars(summary.unusedJars());
    text.gaps(summary.gaps(), loaderLabel);
    if (rows <= Page.ROWS) {
      text.page.heading("More: report --top 20, report --all, why CLASS");
    }
    return text.page;
  }

  private void opening(Summary summary, Path recording) {
    Overview run = summary.overview();
    page.wrapped(
        0,
        recording
            + ": "
            + Words.time(run.durationNanos())
            + (run.javaVersion() == null ? "" : " on Java " + run.javaVersion()));
    page.wrapped(
        0,
        "%s (%s hidden), %s, %s (%s not found)"
            .formatted(
                Words.count(run.classes(), "class"),
                Words.number(run.hiddenClasses()),
                Words.count(run.initializers(), "initializer"),
                Words.count(run.requests(), "request"),
                Words.number(run.misses())));
    summary.warnings().forEach(warning -> page.wrapped(0, warning));
    page.heading(summary.findings().isEmpty() ? "Findings: none" : "Findings");
    FindingText.write(page, summary.findings(), rows);
  }

  private void time(Summary summary) {
    page.heading(
        "Time: %s loading, %s initializing (self time, over all threads)"
            .formatted(
                Words.time(summary.overview().loadNanos()),
                Words.time(summary.overview().initNanos())));
    asides(summary.overview());
    costs("by jar", summary.costs().bySource(), Names::shortSource);
    costs("by package", summary.costs().byPackage(), name -> name);
    costs("by class", summary.costs().byClass(), name -> name);
    ownCosts(summary.ownCosts());
  }

  /** The times that belong to no class. */
  private void asides(Overview run) {
    if (run.linkNanos() > 0) {
      page.wrapped(
          2, "Linking and verifying: " + Words.time(run.linkNanos()) + ", by the JVM's own count.");
    }
    List<String> parts = new ArrayList<>(run.delays().phrases());
    parts.add(Words.time(run.agentNanos()) + " in the agent");
    page.wrapped(2, "Charged to no class: " + String.join(", ", parts) + ".");
  }

  private void ownCosts(OwnCosts own) {
    page.heading("Your code: " + own.ownCode() + " (--mine changes that)");
    costs(
        "by your nearest line",
        own.byLine().stream()
            .map(row -> new Cost(row.name(), row.classes(), row.loadNanos(), row.initNanos()))
            .toList(),
        name -> name);
    costs(
        "by the way into a library",
        own.byEntrance().stream()
            .map(row -> new Cost(row.label(), row.classes(), row.loadNanos(), row.initNanos()))
            .toList(),
        name -> name);
  }

  private void costs(String title, List<Cost> costs, UnaryOperator<String> shorten) {
    page.line(COST_ROW.formatted("load", "init", "classes", "-- " + title));
    for (Cost cost : costs) {
      page.line(
          COST_ROW.formatted(
              Words.time(cost.loadNanos()),
              Words.time(cost.initNanos()),
              Words.number(cost.classes()),
              shorten.apply(cost.name())));
    }
  }

  private void references(References references) {
    List<References.Count> active =
        references.active().stream().filter(c -> c.count() > 0).toList();
    page.heading(active.isEmpty() ? "Triggers: no initializer ran" : "Triggers, by scenario");
    Groups.of(active.stream(), References.Count::scenario)
        .forEach(same -> page.wrapped(2, same.get(0).scenario() + "  " + counts(same)));
    String passive = counts(references.passive());
    if (!passive.isEmpty()) {
      page.wrapped(2, "passive: " + passive);
    }
  }

  private static String counts(List<References.Count> counts) {
    return counts.stream()
        .filter(count -> count.count() > 0)
        .map(count -> count.cause() + " " + Words.number(count.count()))
        .collect(joining(", "));
  }

  private void uninitialized(List<Uninitialized> causes) {
    long classes = Groups.sum(causes, Uninitialized::classes);
    page.heading(
        "Loaded but never initialized: "
            + (classes == 0
                ? "none seen"
                : Words.count(classes, "class") + ", by what loaded them"));
    page.list(
        2,
        causes,
        rows,
        cause ->
            page.line(
                "%9s %9s  %-16s  e.g. %s"
                    .formatted(
                        Words.number(cause.classes()),
                        Words.time(cause.loadNanos()),
                        cause.cause(),
                        cause.example())));
  }

  private void unusedJars(List<UnusedJar> jars) {
    page.heading(
        "Jars from which nothing was loaded: " + (jars.isEmpty() ? "none seen" : jars.size()));
    page.sentences(
        2,
        jars,
        rows,
        jar -> Names.shortSource(jar.source()) + " (" + Words.count(jar.classes(), "class") + ")");
  }

  private void gaps(Gaps gaps, UnaryOperator<String> loaderLabel) {
    boolean none = gaps.notes().isEmpty() && gaps.untraced().isEmpty();
    page.heading("Not traced or dropped" + (none ? ": nothing" : ""));
    gaps.notes().forEach(note -> page.wrapped(2, note));
    page.sentences(
        2,
        gaps.untraced(),
        rows,
        each ->
            "%s in %s was not woven: %s"
                .formatted(each.className(), loaderLabel.apply(each.loader()), each.reason()));
  }
}
