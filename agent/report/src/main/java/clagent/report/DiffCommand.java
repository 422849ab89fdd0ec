package clagent.report;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Trace;
import clagent.analysis.summary.Diff;
import clagent.analysis.summary.Profile;
import clagent.gate.RunOutline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "diff",
    description = "What a change added, removed or slowed. --fail-on looks at new findings only.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DiffCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(index = "0", paramLabel = "BEFORE", description = "The recording before the change.")
  private Path before;

  @Parameters(index = "1", paramLabel = "AFTER", description = "The recording after it.")
  private Path after;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private @Nullable PlainFormat asked;

  @Mixin private Output output;
  @Mixin private Gate gate;

  @Override
  public Integer call() throws BadRecordingException, Refusal, IOException {
    output.check(before, after);
    List<RunOutline> runs = new ArrayList<>();
    Diff diff = Diff.of(profile(before, runs), profile(after, runs));
    switch (output.format(asked, PlainFormat.values())) {
      case TEXT -> output.text(cli, DiffText.of(diff, output.rows(2 * Page.ROWS)));
      case JSON -> output.json(cli, diff);
    }
    return gate.exitStatus(diff.newFindings(), runs, cli);
  }

  private Profile profile(Path recording, List<RunOutline> runs)
      throws BadRecordingException, Refusal {
    Trace trace = cli.read(recording);
    runs.add(RunOutline.of(recording.toString(), trace));
    return Profile.of(trace);
  }
}
