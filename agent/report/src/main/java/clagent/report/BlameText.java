package clagent.report;

import clagent.analysis.blame.Blame;
import org.jspecify.annotations.Nullable;

/** The user's part in an event, as text. */
final class BlameText {
  private BlameText() {}

  /** Under a sentence that has named the event. */
  static void write(Page page, int indent, @Nullable Blame blame, boolean withStack) {
    if (blame != null) {
      page.wrapped(indent, "your code: " + blame.sentence());
      stack(page, indent, blame, withStack);
    }
  }

  /** Under a finding, which has enough to say without a line that names no frame. */
  static void writeWithEvent(Page page, int indent, @Nullable Blame blame, boolean withStack) {
    if (blame != null && (blame.own() != null || withStack)) {
      page.wrapped(indent, withEvent(blame));
      stack(page, indent, blame, withStack);
    }
  }

  static String withEvent(Blame blame) {
    return "Your code, where " + blame.event() + ": " + blame.sentence();
  }

  private static void stack(Page page, int indent, Blame blame, boolean wanted) {
    if (wanted && !blame.stack().isEmpty()) {
      String margin = " ".repeat(indent + 2);
      blame.stack().forEach(frame -> page.line(margin + "at " + frame));
      if (!blame.wholeStack()) {
        page.line(margin + "(the rest was not recorded)");
      }
    }
  }
}
