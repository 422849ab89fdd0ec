package clagent.report;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Run;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Findings;
import clagent.analysis.summary.ClassQuery;
import clagent.analysis.summary.LoaderStory;
import clagent.analysis.summary.ResourceStory;
import clagent.analysis.summary.Stories;
import clagent.analysis.summary.Story;
import clagent.input.Inputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "why", description = "Who loaded a class, what initialized it, and at what cost.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class WhyCommand implements Callable<Integer> {
  /** The first stories of the names that matched, and the findings that mention them. */
  record Answer(
      List<String> warnings,
      List<String> names,
      List<Story> stories,
      boolean moreStories,
      List<Finding> findings,
      List<ResourceStory> resources,
      List<LoaderStory> loaders,
      Map<String, String> loaderLabels) {}

  @ParentCommand private Cli cli;

  @Parameters(
      index = "0",
      paramLabel = "CLASS",
      description =
          "A full name, a simple name, or a glob such as 'com.shop.*Service'; a resource's path; or a loader, by its name or by what it loaded.")
  private String name;

  @Parameters(index = "1", paramLabel = "INPUT", description = "As for report.")
  private Path recording;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private @Nullable PlainFormat asked;

  @Option(names = "--stack", description = "Show the whole stacks too.")
  private boolean stacks;

  @Mixin private MineOption mine;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadRecordingException, Refusal, IOException {
    if (name.endsWith(".jfr") && !recording.toString().endsWith(".jfr")) {
      throw new Refusal("the class comes first: why " + recording + " " + name);
    }
    output.check(recording);
    int rows = output.rows(Page.ROWS);
    PlainFormat format = output.format(asked, PlainFormat.values());
    Long pid = LiveInput.pidIn(List.of(recording));
    Path file = pid == null ? recording : new LiveInput(pid, cli).requireRecording();
    try (Inputs inputs = Inputs.of(List.of(file))) {
      List<Run> runs = Cli.recordingsOnly(inputs);
      if (runs.size() > 1) {
        WhyInRuns.of(runs, cli, trace -> answer(trace, rows)).write(output, format, stacks, cli);
        return Cli.OK;
      }
      Answer answer = answer(cli.read(runs.get(0)), rows);
      switch (format) {
        case TEXT -> output.text(cli, StoryText.of(answer, rows, stacks));
        case JSON -> output.json(cli, answer);
      }
    }
    return Cli.OK;
  }

  private Answer answer(Trace trace, int rows) throws Refusal {
    mine.applyTo(trace);
    ClassQuery query = new ClassQuery(name);
    List<String> names = query.matches(trace);
    List<TracedLoader> loaders = LoaderStory.matching(name, trace);
    List<ResourceStory> resources =
        names.isEmpty() || !name.contains("*") ? ResourceStory.matching(name, trace) : List.of();
    if (names.isEmpty() && loaders.isEmpty() && resources.isEmpty()) {
      List<String> near = query.near(trace);
      throw new Refusal(
          "no class in "
              + (trace.warnings().isEmpty() ? "" : "the readable part of ")
              + recording
              + " matches '"
              + name
              + (near.isEmpty() ? "'" : "'; near names: " + String.join(", ", near)));
    }
    Set<String> told = new HashSet<>(names.subList(0, Math.min(rows, names.size())));
    Stories stories = new Stories(trace, told::contains);
    List<Story> found =
        names.stream().limit(rows).flatMap(stories::named).limit(rows + 1L).toList();
    Set<String> loaderNames = loaders.stream().map(TracedLoader::name).collect(toSet());
    return new Answer(
        trace.warnings(),
        names,
        found.stream().limit(rows).toList(),
        found.size() > rows
            || names.size() > rows
            || loaders.size() > rows
            || resources.size() > rows,
        Findings.in(trace).stream()
            .filter(
                finding ->
                    finding.classes().stream().anyMatch(told::contains)
                        || resources.stream()
                            .limit(rows)
                            .anyMatch(resource -> resource.isIn(finding))
                        || finding.loaders().stream().anyMatch(loaderNames::contains))
            .toList(),
        resources.stream().limit(rows).toList(),
        loaders.stream().limit(rows).map(loader -> LoaderStory.of(loader, trace)).toList(),
        labels(found, trace));
  }

  /** What the text calls each loader of these stories. */
  private static Map<String, String> labels(List<Story> stories, Trace trace) {
    return stories.stream()
        .flatMap(
            story ->
                Stream.concat(Stream.ofNullable(story.loader()), story.delegationPath().stream()))
        .distinct()
        .collect(toMap(loader -> loader, trace::label));
  }
}
