package benchmarks;

import static benchmarks.Table.megabytes;
import static benchmarks.Table.number;

import benchmarks.launch.Application;
import benchmarks.launch.Failed;
import benchmarks.launch.Jdk;
import benchmarks.launch.Project;
import benchmarks.launch.Run;
import benchmarks.launch.Setup;
import benchmarks.launch.Variant;
import benchmarks.launch.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "compare", description = "Whole applications under each way of tracing.")
final class Compare implements Callable<Integer> {
  /** Java cannot ask for the peak memory of a child that has ended. */
  private static final String GNU_TIME = "/usr/bin/time";

  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(3);

  @Option(
      names = "--workload",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES}. Default: all, unless --command is given.")
  List<Application> applications = List.of();

  @Option(
      names = "--command",
      paramLabel = "NAME=ARGUMENTS",
      description = "A program of your own that exits by itself, such as app='-jar app.jar'.")
  Map<String, String> commands = new LinkedHashMap<>();

  @Option(
      names = "--variant",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES}. Default: all. Untraced always runs.")
  List<Variant> variants = List.of(Variant.values());

  private record Usage(double wall, double cpu, double peakBytes, double outputBytes) {}

  private record Results(Map<Variant, List<Usage>> runs) {
    double median(Variant variant, ToDoubleFunction<Usage> figure) {
      return Samples.of(runs.getOrDefault(variant, List.of()), figure).median();
    }

    String ratio(Variant variant, Variant other, ToDoubleFunction<Usage> figure) {
      return number(median(variant, figure) / median(other, figure), 2);
    }

    double added(Variant variant) {
      return median(variant, Usage::wall) - median(Variant.UNTRACED, Usage::wall);
    }

    /** Means nothing where the other's cost is lost in the noise. */
    String addedOver(Variant variant, Variant other) {
      return number(added(other) > 0 ? added(variant) / added(other) : Double.NaN, 2);
    }
  }

  @Override
  public Integer call() throws Exception {
    if (!Files.isExecutable(Path.of(GNU_TIME))) {
      throw new Failed("compare needs GNU time at " + GNU_TIME + " (the package time)");
    }
    List<Jdk> jdks = setup.jdks();
    List<Workload> workloads = new ArrayList<>();
    boolean all = applications.isEmpty() && commands.isEmpty();
    for (Application application : all ? List.of(Application.values()) : applications) {
      workloads.add(application.prepare());
    }
    commands.forEach((name, line) -> workloads.add(Workload.parse(name, line)));
    for (Jdk jdk : jdks) {
      List<Variant> rivals = Variant.besideUntraced(variants, jdk);
      for (Workload workload : workloads) {
        measure(jdk, Variant.UNTRACED, workload); // Fills the file cache.
        print(
            "%s on %s, %d runs".formatted(workload.name(), jdk, turns.runs),
            new Results(turns.take(rivals, variant -> measure(jdk, variant, workload))));
      }
    }
    return 0;
  }

  private Usage measure(Jdk jdk, Variant variant, Workload workload) throws IOException {
    Path scratch = Project.scratch(workload.name().replaceAll("\\W", "_") + "-" + variant);
    Path figures = scratch.resolve("usage");
    List<String> command =
        new ArrayList<>(List.of(GNU_TIME, "-f", "%U %S %M", "-o", figures.toString()));
    command.addAll(workload.command(jdk, variant.flags(setup.agent(), scratch)));
    double wall = Run.toEnd(command, scratch).seconds();
    double[] usage =
        Stream.of(Files.readString(figures).split(" ")).mapToDouble(Double::parseDouble).toArray();
    long output = scratch.resolve(Variant.OUTPUT).toFile().length();
    return new Usage(wall, usage[0] + usage[1], usage[2] * 1024, output);
  }

  private static void print(String title, Results results) {
    Table table =
        new Table(
            title,
            "variant   ",
            "wall s (min-max)   ",
            "x untraced",
            "added s",
            "added / jdk",
            "added / empty-jfr",
            "CPU s (min-max)    ",
            "x untraced",
            "peak MB (min-max)",
            "x untraced",
            "output MB",
            "x jdk");
    results
        .runs()
        .forEach(
            (variant, runs) ->
                table.row(
                    variant,
                    Samples.of(runs, Usage::wall).withSpread(2),
                    results.ratio(variant, Variant.UNTRACED, Usage::wall),
                    number(results.added(variant), 3),
                    results.addedOver(variant, Variant.JDK),
                    results.addedOver(variant, Variant.EMPTY_JFR),
                    Samples.of(runs, Usage::cpu).withSpread(2),
                    results.ratio(variant, Variant.UNTRACED, Usage::cpu),
                    Samples.of(runs, run -> run.peakBytes() / (1 << 20)).withSpread(0),
                    results.ratio(variant, Variant.UNTRACED, Usage::peakBytes),
                    megabytes((long) results.median(variant, Usage::outputBytes)),
                    results.ratio(variant, Variant.JDK, Usage::outputBytes)));
  }
}
