package clagent.report;

import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.live.Glance;
import java.util.List;

/** The report on a thread dump, or on a JVM with no recording. As it stands it is the JSON. */
record GlanceReport(
    List<String> warnings,
    String input,
    String outline,
    List<Finding> findings,
    List<Glance.Row> loaders,
    List<String> notes,
    String more) {

  private static final String ROW = "%10s %10s  %s";

  /** Below this level the tree is indented no further. */
  private static final int DEEPEST = 12;

  static GlanceReport of(Glance glance, List<Finding> shown, List<String> warnings, String more) {
    return new GlanceReport(
        warnings, glance.name(), glance.outline(), shown, glance.loaders(), glance.notes(), more);
  }

  Page text(int rows) {
    Page page = new Page();
    page.wrapped(0, input + ": " + outline);
    warnings.forEach(warning -> page.wrapped(0, warning));
    page.heading(findings.isEmpty() ? "Findings: none" : "Findings");
    FindingText.write(page, findings, rows);
    if (!loaders.isEmpty()) {
      page.heading("Loaders");
      page.line(ROW.formatted("classes", "metaspace", ""));
      page.list(2, loaders, (int) Math.min(Integer.MAX_VALUE, 6L * rows), row -> write(page, row));
    }
    if (!notes.isEmpty()) {
      page.heading("Not known");
      page.sentences(2, notes, rows, note -> note);
    }
    page.heading("More: " + more);
    return page;
  }

  private static void write(Page page, Glance.Row row) {
    page.line(
        ROW.formatted(
            Words.number(row.classes()),
            Words.bytes(row.metaspaceBytes()),
            "  ".repeat(Math.min(row.level(), DEEPEST))
                + row.name()
                + (row.loaders() == 1 ? "" : " (" + Words.count(row.loaders(), "loader") + ")")));
  }
}
