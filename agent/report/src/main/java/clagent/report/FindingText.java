package clagent.report;

import clagent.analysis.Groups;
import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.FindingKind;
import clagent.analysis.finding.Severity;
import java.util.List;
import java.util.function.Consumer;

/** Findings as text. A short report gives every kind a place, and an INFO one line. */
final class FindingText {
  private static final int SHORT_DETAILS = 3;
  private static final int SHORT_PER_KIND = 2;

  private FindingText() {}

  static void write(Page page, List<Finding> findings, int rows) {
    write(page, findings, rows, finding -> {});
  }

  /** The remark writes a line under each headline. */
  static void write(Page page, List<Finding> findings, int rows, Consumer<Finding> remark) {
    boolean brief = rows <= Page.ROWS;
    Groups.of(findings.stream(), finding -> List.of(finding.severity(), finding.kind()))
        .forEach(
            alike -> {
              Finding first = alike.get(0);
              boolean error = first.severity() == Severity.ERROR;
              int shown =
                  Math.min(
                      alike.size(), brief && !error && !hasPath(first) ? SHORT_PER_KIND : rows);
              for (Finding finding : alike.subList(0, shown)) {
                page.wrapped(2, headline(finding));
                remark.accept(finding);
                if (!brief || finding.severity() != Severity.INFO) {
                  int details = !brief ? rows : error ? 2 * Page.ROWS : SHORT_DETAILS;
                  page.sentences(
                      6,
                      finding.details(),
                      hasPath(finding) ? Integer.MAX_VALUE : details,
                      line -> line);
                  if (rows == Integer.MAX_VALUE && finding.kind() == FindingKind.LOADER_LEAK) {
                    page.wrapped(6, "the loaders: " + String.join(", ", finding.leakedLoaders()));
                  }
                  BlameText.writeWithEvent(page, 6, finding.blame(), rows == Integer.MAX_VALUE);
                  page.wrapped(6, "Do: " + finding.advice());
                }
              }
              if (alike.size() > shown) {
                page.wrapped(
                    2,
                    "%s %s: and %s more"
                        .formatted(
                            first.severity(), first.kind(), Words.number(alike.size() - shown)));
              }
            });
  }

  /** A leak's path is what the dump was taken for, and part of it is of no use. */
  private static boolean hasPath(Finding finding) {
    return finding.kind() == FindingKind.LOADER_LEAK && finding.evidence().containsKey("holders");
  }

  static String headline(Finding finding) {
    return finding.severity() + " " + finding.kind() + ": " + finding.summary();
  }
}
