package clagent.report;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Run;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import java.util.ArrayList;
import java.util.List;

/** The answer of {@code why} for each of several runs that has the class. */
record WhyInRuns(List<String> warnings, List<Told> runs) {
  record Told(String name, WhyCommand.Answer answer) {}

  /** Refuses where no class matches. */
  interface Asking {
    WhyCommand.Answer of(Trace trace) throws Refusal;
  }

  static WhyInRuns of(List<Run> runs, Cli cli, Asking asking)
      throws BadRecordingException, Refusal {
    var all = new WhyInRuns(new ArrayList<>(), new ArrayList<>());
    List<Refusal> refusals = new ArrayList<>();
    cli.readEach(
        runs,
        (name, trace) -> {
          try {
            all.runs.add(new Told(name, asking.of(trace)));
          } catch (Refusal noMatch) {
            refusals.add(noMatch);
          }
        },
        (name, reason) -> all.warnings.add(name + ": " + reason));
    if (all.runs.isEmpty()) {
      throw refusals.get(0);
    }
    return all;
  }

  void write(Output output, PlainFormat format, boolean stacks, Cli cli) throws Refusal {
    if (format == PlainFormat.JSON) {
      output.json(cli, this);
      return;
    }
    int rows = output.rows(Page.ROWS);
    Page page = new Page();
    warnings.forEach(warning -> page.wrapped(0, warning));
    for (Told told : runs.subList(0, Math.min(rows, runs.size()))) {
      page.heading("== " + told.name());
      StoryText.of(told.answer(), rows, stacks).toString().lines().forEach(page::line);
    }
    if (runs.size() > rows) {
      page.heading("Also in " + Words.count(runs.size() - rows, "more run") + "; --all tells each");
    }
    output.text(cli, page);
  }
}
