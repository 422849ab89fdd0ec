package clagent.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Run;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Findings;
import clagent.analysis.summary.Summary;
import clagent.gate.RunOutline;
import clagent.gate.Survey;
import clagent.gate.Verdict;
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
    HTML,
    JUNIT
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
      description = "text (the default), json, html or junit.")
  private @Nullable Format asked;

  @Mixin private Output output;
  @Mixin private Gate gate;
  @Mixin private BaselineOptions baseline;

  @Override
  public Integer call() throws BadRecordingException, Refusal, IOException {
    output.check(typed.toArray(Path[]::new));
    Format format = output.format(asked, Format.values());
    if (format == Format.HTML && output.isTerminal(cli)) {
      throw new Refusal("a web page is of no use on a terminal; add --output report.html");
    }
    baseline.load(output);
    try (Inputs inputs = Inputs.of(typed)) {
      List<Run> runs = inputs.runs();
      if (runs.size() > 1) {
        return reportSeveral(runs, format);
      }
      Trace trace = cli.read(runs.get(0));
      return reportOne(typed.get(0), trace, Findings.in(trace), format);
    }
  }

  private int reportOne(Path recording, Trace trace, List<Finding> findings, Format format)
      throws Refusal, IOException {
    var survey = new Survey();
    survey.add(RunOutline.of(recording.toString(), trace), findings);
    Verdict verdict = baseline.judge(survey, cli);
    int rows = output.rows(format == Format.TEXT ? Page.ROWS : JSON_ROWS);
    Summary summary =
        Summary.of(trace, findings, format == Format.HTML ? Integer.MAX_VALUE : rows)
            .showing(verdict.openFindings(), verdict.warnings(trace.warnings()));
    switch (format) {
      case TEXT -> output.text(cli, SummaryText.of(summary, recording, rows));
      case JSON -> output.json(cli, summary);
      case HTML -> {
        var page = new HtmlReport(recording, trace, summary, why -> StoryText.unwrapped(why, rows));
        output.write(cli, UTF_8, page::writeTo);
      }
      case JUNIT -> output.write(cli, UTF_8, new JUnitXml(verdict, gate)::writeTo);
    }
    return finish(verdict, summary.warnings(), format);
  }

  private int reportSeveral(List<Run> runs, Format format) throws Refusal, BadRecordingException {
    if (!List.of(Format.TEXT, Format.JSON, Format.JUNIT).contains(format)) {
      throw new Refusal(
          "this format shows one run; name one of "
              + Words.some(runs.stream().map(Run::name).toList()));
    }
    var survey = new Survey();
    cli.readEach(
        runs,
        (name, trace) -> survey.add(RunOutline.of(name, trace), Findings.in(trace)),
        (name, reason) -> survey.add(RunOutline.unreadable(name, reason), List.of()));
    Verdict verdict = baseline.judge(survey, cli);
    var report = new RunsReport(verdict);
    switch (format) {
      case JSON -> output.json(cli, report.json());
      case JUNIT -> output.write(cli, UTF_8, new JUnitXml(verdict, gate)::writeTo);
      default -> output.text(cli, report.text(output.rows(Page.ROWS)));
    }
    return finish(verdict, report.warnings(), format);
  }

  private int finish(Verdict verdict, List<String> warnings, Format format) {
    if (format != Format.TEXT) {
      warnings.forEach(cli::say);
    }
    return gate.exitStatus(verdict.openFindings(), verdict.runs(), cli);
  }
}
