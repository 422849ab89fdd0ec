package clagent.report;

import clagent.analysis.Trace;
import clagent.analysis.blame.Blames;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that says which code is the user's own. */
final class MineOption {
  @Option(
      names = "--mine",
      paramLabel = "GLOBS",
      split = "[,;\\s]+",
      splitSynopsisLabel = ",",
      description = "Your own packages, such as 'com.shop.*', where the default is wrong.")
  private List<String> patterns = new ArrayList<>();

  /** Returns the trace. */
  Trace applyTo(Trace trace) {
    List<String> given = patterns.stream().filter(pattern -> !pattern.isEmpty()).toList();
    if (!given.isEmpty()) {
      Blames.assign(trace, given);
    }
    return trace;
  }
}
