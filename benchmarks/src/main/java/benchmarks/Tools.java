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
import org.jspecify.annotations.Nullable;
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

  /** A folder takes a run for each recording, since copies of one are read as one run. */
  private static final long MOST_BYTES_IN_FOLDER = 1 << 20;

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
        measure(jdk, application.toString(), application.prepare());
      }
      for (int count : counts) {
        measure(jdk, count + " classes", Workload.of(ManyClasses.class, count));
      }
      for (Path file : given) {
        measure(jdk, file.toString(), file, null);
      }
    }
    return 0;
  }

  private void measure(Jdk jdk, String name, Workload workload) throws Exception {
    Path folder = Project.scratch("recordings");
    Path file = record(jdk, workload, folder.resolve("0.jfr"));
    boolean many = tools.contains(Tool.FOLDER) && Files.size(file) <= MOST_BYTES_IN_FOLDER;
    for (int i = 1; many && i < FOLDER_SIZE; i++) {
      record(jdk, workload, folder.resolve(i + ".jfr"));
    }
    measure(jdk, name, file, many ? folder : null);
  }

  private Path record(Jdk jdk, Workload workload, Path file) throws IOException {
    String agent = "-javaagent:" + setup.agent() + "=maxsize=4g,file=" + file;
    Run.toEnd(workload.command(jdk, List.of(agent)), Project.scratch("recording"));
    return file;
  }

  private void measure(Jdk jdk, String name, Path file, @Nullable Path folder) throws Exception {
    String subject = lastDefined(file);
    Map<Tool, List<Double>> seconds =
        turns.take(
            tools.stream().filter(tool -> folder != null || tool != Tool.FOLDER).toList(),
            tool ->
                Run.discardingOutput(
                        command(
                            jdk,
                            tool,
                            tool == Tool.FOLDER && folder != null ? folder : file,
                            subject),
                        Project.scratch("tool"))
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
      case FOLDER -> jar.with("report", file).command(jdk, List.of());
      case PRINT -> List.of(jdk.tool("jfr"), "print", file.toString());
    };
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
