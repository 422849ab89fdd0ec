package benchmarks;

import static benchmarks.Table.megabytes;
import static benchmarks.Table.number;

import benchmarks.launch.Application;
import benchmarks.launch.Failed;
import benchmarks.launch.Jdk;
import benchmarks.launch.Project;
import benchmarks.launch.Run;
import benchmarks.launch.Setup;
import benchmarks.launch.Workload;
import benchmarks.programs.ManyClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tools", description = "The time of report, why and diff, beside jfr print.")
final class Tools implements Callable<Integer> {
  /** What reads a recording. */
  enum Tool {
    TEXT,
    JSON,
    HTML,
    WHY,
    DIFF,
    /** A report on a folder of {@link #FOLDER_SIZE} copies. */
    FOLDER,
    PRINT
  }

  private static final int FOLDER_SIZE = 100;

  /** A folder of larger recordings would take minutes, and show nothing more. */
  private static final long MOST_COPIED_BYTES = 16 << 20;

  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(3);

  @Option(
      names = "--tool",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES}. Default: all.")
  List<Tool> tools = List.of(Tool.values());

  @Option(
      names = "--workload",
      split = ",",
      paramLabel = "NAME",
      description = "Reads a recording of this application.")
  List<Application> applications = List.of();

  @Option(
      names = "--classes",
      split = ",",
      paramLabel = "COUNT",
      description = "Reads a recording of so many generated classes.")
  List<Integer> counts = List.of();

  @Option(
      names = "--recording",
      paramLabel = "FILE",
      description = "Reads this. With none of the three: hello, spring and 100000 classes.")
  List<Path> given = List.of();

  @Override
  public Integer call() throws Exception {
    if (applications.isEmpty() && counts.isEmpty() && given.isEmpty()) {
      applications = List.of(Application.HELLO, Application.SPRING);
      counts = List.of(100_000);
    }
    for (Jdk jdk : setup.jdks()) {
      for (Application application : applications) {
        measure(jdk, application.toString(), record(jdk, application.prepare()));
      }
      for (int count : counts) {
        measure(jdk, count + " classes", record(jdk, Workload.of(ManyClasses.class, count)));
      }
      for (Path file : given) {
        measure(jdk, file.toString(), file);
      }
    }
    return 0;
  }

  private Path record(Jdk jdk, Workload workload) throws IOException {
    Path scratch = Project.scratch("recording");
    Path file = scratch.resolve("recording.jfr");
    String agent = "-javaagent:" + setup.agent() + "=maxsize=4g,file=" + file;
    Run.toEnd(workload.command(jdk, List.of(agent)), scratch);
    return file;
  }

  private void measure(Jdk jdk, String name, Path file) throws Exception {
    String subject = lastDefined(file);
    boolean small = Files.size(file) <= MOST_COPIED_BYTES;
    Map<Tool, List<Double>> seconds =
        turns.take(
            tools.stream().filter(tool -> small || tool != Tool.FOLDER).toList(),
            tool ->
                Run.discardingOutput(command(jdk, tool, file, subject), Project.scratch("tool"))
                    .seconds());
    double print = Samples.of(seconds.getOrDefault(Tool.PRINT, List.of())).median();
    Table table =
        new Table(
            "Reading %s (%s MB) on %s".formatted(name, megabytes(Files.size(file)), jdk),
            "tool ",
            "s (min-max)        ",
            "x jfr print");
    seconds.forEach(
        (tool, runs) -> {
          Samples samples = Samples.of(runs);
          table.row(typed(tool), samples.withSpread(2), number(samples.median() / print, 2));
        });
  }

  private List<String> command(Jdk jdk, Tool tool, Path file, String subject) throws IOException {
    Workload jar = new Workload("tool", List.of("-Xmx512m")).with("-jar", setup.agent());
    return switch (tool) {
      case TEXT, JSON, HTML ->
          jar.with("report", "--format", typed(tool), file).command(jdk, List.of());
      case WHY -> jar.with("why", subject, file).command(jdk, List.of());
      case DIFF -> jar.with("diff", file, file).command(jdk, List.of());
      case FOLDER -> jar.with("report", copies(file)).command(jdk, List.of());
      case PRINT -> List.of(jdk.tool("jfr"), "print", file.toString());
    };
  }

  /** Hard links, which take no room. */
  private static Path copies(Path file) throws IOException {
    Path folder = Project.scratch("folder");
    Path first = Files.copy(file, folder.resolve("0.jfr"));
    for (int i = 1; i < FOLDER_SIZE; i++) {
      Files.createLink(folder.resolve(i + ".jfr"), first);
    }
    return folder;
  }

  private static String typed(Tool tool) {
    return tool.name().toLowerCase(Locale.ROOT);
  }

  /** A class to ask why about. */
  private static String lastDefined(Path file) {
    String name = null;
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        RecordedEvent event = events.readEvent();
        if (event.getEventType().getName().equals("clagent.ClassDefine")
            && event.getBoolean("inScope")
            && !event.getBoolean("hidden")) {
          name = event.getString("className");
        }
      }
    } catch (IOException e) {
      throw new Failed("cannot read " + file + ": " + e.getMessage());
    }
    if (name == null) {
      throw new Failed(file + " holds no class that cl-agent traced");
    }
    return name;
  }
}
