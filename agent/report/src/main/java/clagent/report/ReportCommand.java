package clagent.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Run;
import clagent.analysis.Trace;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Findings;
import clagent.analysis.summary.Summary;
import clagent.input.Inputs;
import clagent.report.html.HtmlReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "report", description = "Findings, then where the time went.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReportCommand implements Callable<Integer> {
  private static final int JSON_ROWS = 100;

  enum Format {
    TEXT,
    JSON,
    HTML
  }

  @ParentCommand private Cli cli;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "A recording, also gzipped or zipped, or a folder of them.")
  private List<Path> typed;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json or html.")
  private @Nullable Format asked;

  @Mixin private Output output;
  @Mixin private Gate gate;

  @Override
  public Integer call() throws BadRecordingException, Refusal, IOException {
    output.check(typed.toArray(Path[]::new));
    Format format = output.format(asked, Format.values());
    if (format == Format.HTML && output.isTerminal(cli)) {
      throw new Refusal("a web page is of no use on a terminal; add --output report.html");
    }
    try (Inputs inputs = Inputs.of(typed)) {
      List<Run> runs = inputs.runs();
      if (runs.size() > 1) {
        throw new Refusal(typed.get(0) + " holds several recordings; name one of them");
      }
      Trace trace = cli.read(runs.get(0));
      return reportOne(typed.get(0), trace, Findings.in(trace), format);
    }
  }

  private int reportOne(Path recording, Trace trace, List<Finding> findings, Format format)
      throws Refusal, IOException {
    int rows = output.rows(format == Format.TEXT ? Page.ROWS : JSON_ROWS);
    Summary summary = Summary.of(trace, findings, format == Format.HTML ? Integer.MAX_VALUE : rows);
    switch (format) {
      case TEXT -> output.text(cli, SummaryText.of(summary, recording, rows));
      case JSON -> output.json(cli, summary);
      case HTML -> {
        var page = new HtmlReport(recording, trace, summary, why -> StoryText.unwrapped(why, rows));
        output.write(cli, UTF_8, page::writeTo);
      }
    }
    if (format != Format.TEXT) {
      trace.warnings().forEach(cli::say);
    }
    return gate.exitStatus(summary.findings(), cli);
  }
}
