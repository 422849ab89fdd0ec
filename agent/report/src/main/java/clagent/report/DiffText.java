package clagent.report;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Words;
import clagent.analysis.summary.Diff;
import clagent.analysis.summary.Diff.Change;
import clagent.analysis.summary.Overview;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** The answer of {@code diff} as text. */
final class DiffText {
  private static final String ROW = "%-13s %11s %11s %11s";

  private final Page page = new Page();
  private final Diff diff;
  private final int rows;
  private boolean changed;

  private DiffText(Diff diff, int rows) {
    this.diff = diff;
    this.rows = rows;
  }

  static Page of(Diff diff, int rows) {
    var text = new DiffText(diff, rows);
    text.totals();
    text.section("New findings", diff.newFindings(), FindingText::headline);
    text.section("Resolved findings", diff.resolvedFindings(), FindingText::headline);
    text.section("Slower", diff.slower(), DiffText::timing);
    text.bySource("Added", diff.added());
    text.bySource("Removed", diff.removed());
    text.section("Now initialized", diff.nowInitialized(), Change::className);
    text.section("No longer initialized", diff.noLongerInitialized(), Change::className);
    text.section("Faster", diff.faster(), DiffText::timing);
    if (!text.changed) {
      text.page.heading("No class was added, removed or slowed, and the findings are the same.");
    }
    return text.page;
  }

  private void totals() {
    diff.warnings().forEach(warning -> page.wrapped(0, warning));
    page.line(ROW.formatted("", "before", "after", "change"));
    total("classes", Overview::classes, Words::number);
    total("initializers", Overview::initializers, Words::number);
    total("not found", Overview::misses, Words::number);
    total("loaders", Overview::loaders, Words::number);
    total("loading", Overview::loadNanos, Words::time);
    total("initializing", Overview::initNanos, Words::time);
  }

  private void total(String name, ToLongFunction<Overview> value, LongFunction<String> unit) {
    long before = value.applyAsLong(diff.before());
    long after = value.applyAsLong(diff.after());
    String change = (after > before ? "+" : "") + unit.apply(after - before);
    page.line(ROW.formatted(name, unit.apply(before), unit.apply(after), change));
  }

  private <T> void section(String title, List<T> items, Function<T, String> sentence) {
    if (!items.isEmpty()) {
      changed = true;
      page.heading(title + ": " + Words.number(items.size()));
      page.sentences(2, items, rows, sentence);
    }
  }

  private void bySource(String title, List<Change> changes) {
    if (changes.isEmpty()) {
      return;
    }
    changed = true;
    page.heading(title + ": " + Words.count(classes(changes), "class"));
    List<List<Change>> sources =
        Groups.of(changes.stream(), Change::source)
            .sorted(Groups.largestFirst(DiffText::classes))
            .toList();
    page.list(
        2,
        sources,
        rows > 2 * Page.ROWS ? rows : Math.min(rows, Page.ROWS),
        same -> {
          page.wrapped(
              2, Names.shortSource(same.get(0).source()) + ": " + Words.number(classes(same)));
          page.sentences(
              4, same, sources.size() > 2 ? Math.max(1, rows / 3) : rows, DiffText::describe);
        });
  }

  private static long classes(List<Change> changes) {
    return Groups.sum(changes, change -> Math.abs(change.countAfter() - change.countBefore()));
  }

  private static String describe(Change change) {
    boolean single = change.countBefore() + change.countAfter() == 1;
    return "%s%s, %s, for %s"
        .formatted(
            change.className(),
            single ? "" : " (" + change.countBefore() + " -> " + change.countAfter() + ")",
            Words.time(Math.abs(change.nanosAfter() - change.nanosBefore())),
            Words.caller(change.requester()));
  }

  private static String timing(Change change) {
    return "%s: %s -> %s"
        .formatted(
            change.className(), Words.time(change.nanosBefore()), Words.time(change.nanosAfter()));
  }
}
