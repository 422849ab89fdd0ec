package clagent.report;

import clagent.analysis.Words;
import clagent.analysis.advice.Remedy;
import java.util.List;

/** The section on what would shorten the start; none where nothing would. */
final class AdviceText {
  private AdviceText() {}

  static void write(Page page, List<Remedy> remedies) {
    if (!remedies.isEmpty()) {
      page.heading("What would make this start faster");
    }
    for (Remedy remedy : remedies) {
      page.wrapped(2, Words.time(remedy.atStakeNanos()) + " at stake: " + remedy.summary());
      remedy.details().forEach(detail -> page.wrapped(6, detail));
      remedy.commands().forEach(command -> page.line("        " + command));
    }
  }
}
