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
import clagent.input.Input;
import clagent.input.InputKind;
import clagent.input.Inputs;
import clagent.live.Glance;
import clagent.live.SavedDumps;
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
    JUNIT,
    COLLAPSED
  }

  @ParentCommand private Cli cli;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "A recording, also gzipped or zipped, or a folder of them; a heap dump; a thread dump; or the pid of a running JVM.")
  private List<Path> typed;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, html, junit, or collapsed for flame-graph tools.")
  private @Nullable Format asked;

  @Option(
      names = "--heap",
      description = "With a pid: find what holds leaked loaders, from a heap dump. The JVM pauses.")
  private boolean heap;

  private boolean live;

  @Mixin private Output output;
  @Mixin private MineOption mine;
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
    Long pid = LiveInput.pidIn(typed);
    if (pid != null) {
      return reportLive(pid, format);
    } else if (heap) {
      throw new Refusal(
          "--heap needs the pid of a running JVM; give a saved heap dump as an input");
    }
    return reportFiles(typed, format);
  }

  private int reportLive(long pid, Format format)
      throws BadRecordingException, Refusal, IOException {
    live = true;
    try (LiveInput jvm = new LiveInput(pid, cli)) {
      Path dump = heap ? jvm.dumpHeap() : null;
      Path recording = jvm.recording();
      if (recording != null) {
        return reportFiles(dump == null ? List.of(recording) : List.of(recording, dump), format);
      }
      Glance glance = jvm.glance();
      if (dump != null) {
        Input input = new Input(InputKind.HEAP_DUMP, "the heap dump of " + glance.name(), dump);
        glance = glance.withLeaks(DumpInput.read(input, null, cli).findings());
      }
      return reportGlance(glance, jvm.more(), format);
    }
  }

  private int reportGlance(Glance glance, String more, Format format) throws Refusal, IOException {
    var survey = new Survey();
    survey.add(
        new RunOutline(glance.name(), null, List.of(), glance.shortfall()), glance.findings());
    Verdict verdict = baseline.judge(survey, cli);
    List<String> warnings = verdict.warnings(List.of());
    var report = GlanceReport.of(glance, verdict.openFindings(), warnings, more);
    switch (format) {
      case TEXT -> output.text(cli, report.text(rows(format)));
      case JSON -> output.json(cli, report);
      default -> {
        String input = glance.name() + ": " + glance.outline();
        Summary summary = Summary.withoutRecording(report.findings(), warnings, input);
        write(Path.of(glance.name()), Trace.empty(), summary, verdict, format);
      }
    }
    return finish(verdict, warnings, format);
  }

  private int reportFiles(List<Path> files, Format format)
      throws BadRecordingException, Refusal, IOException {
    try (Inputs inputs = Inputs.of(files)) {
      Input threads = inputs.ofKind(InputKind.THREAD_DUMP).stream().findFirst().orElse(null);
      if (threads != null) {
        if (files.size() > 1) {
          throw new Refusal(threads.name() + " is a thread dump; give it alone");
        }
        String more =
            "while the JVM runs, `report PID` adds its loaders, and `attach PID` traces it.";
        return reportGlance(SavedDumps.read(threads.name(), threads.file()), more, format);
      }
      List<Run> runs = inputs.runs();
      List<Input> dumps = inputs.ofKind(InputKind.HEAP_DUMP);
      if (!dumps.isEmpty()) {
        return reportDump(dumps, runs, format);
      } else if (runs.size() > 1) {
        return reportSeveral(runs, format);
      }
      Trace trace = mine.applyTo(cli.read(runs.get(0)));
      return reportOne(files.get(0), trace, Findings.in(trace), format);
    }
  }

  private int reportDump(List<Input> dumps, List<Run> runs, Format format)
      throws Refusal, IOException, BadRecordingException {
    if (dumps.size() > 1 || runs.size() > 1) {
      throw new Refusal("give one heap dump, alone or with the one recording of its JVM");
    }
    Trace trace = runs.isEmpty() ? null : mine.applyTo(cli.read(runs.get(0)));
    DumpInput dump = DumpInput.read(dumps.get(0), trace, cli);
    if (trace != null) {
      return reportOne(Path.of(runs.get(0).name()), trace, dump.findings(), format);
    }
    var survey = new Survey();
    survey.add(new RunOutline(dump.name(), null, List.of(), null), dump.findings());
    Verdict verdict = baseline.judge(survey, cli);
    List<String> warnings = verdict.warnings(List.of());
    if (format == Format.TEXT) {
      output.text(cli, dump.text(verdict.openFindings(), warnings, output.rows(Page.ROWS)));
    } else {
      Summary summary = Summary.withoutRecording(verdict.openFindings(), warnings, dump.outline());
      write(Path.of(dump.name()), Trace.empty(), summary, verdict, format);
    }
    return finish(verdict, warnings, format);
  }

  private int reportOne(Path recording, Trace trace, List<Finding> findings, Format format)
      throws Refusal, IOException {
    var survey = new Survey();
    String name = recording.toString();
    survey.add(live ? RunOutline.soFar(name, trace) : RunOutline.of(name, trace), findings);
    Verdict verdict = baseline.judge(survey, cli);
    Summary summary =
        Summary.of(trace, findings, format == Format.HTML ? Integer.MAX_VALUE : rows(format))
            .showing(verdict.openFindings(), verdict.warnings(trace.warnings()));
    write(recording, trace, summary, verdict, format);
    return finish(verdict, summary.warnings(), format);
  }

  private int rows(Format format) {
    return output.rows(format == Format.TEXT ? Page.ROWS : JSON_ROWS);
  }

  private void write(Path recording, Trace trace, Summary summary, Verdict verdict, Format format)
      throws Refusal, IOException {
    int rows = rows(format);
    switch (format) {
      case TEXT -> output.text(cli, SummaryText.of(summary, recording, rows, trace::label));
      case JSON -> output.json(cli, summary);
      case HTML -> {
        var page =
            new HtmlReport(
                recording, trace, summary, why -> StoryText.unwrapped(why, rows, trace::label));
        output.write(cli, UTF_8, page::writeTo);
      }
      case COLLAPSED -> {
        if (trace.loads().isEmpty() && trace.inits().isEmpty()) {
          throw new Refusal(
              "--format collapsed needs a recording with loads or initializers in it");
        }
        output.write(cli, UTF_8, new CollapsedStacks(trace)::writeTo);
      }
      case JUNIT -> output.write(cli, UTF_8, new JUnitXml(verdict, gate)::writeTo);
    }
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
        (name, trace) -> survey.add(RunOutline.of(name, trace), Findings.in(mine.applyTo(trace))),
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
