package benchmarks.soak;

import static benchmarks.Table.megabytes;

import benchmarks.Table;
import benchmarks.launch.Jdk;
import benchmarks.launch.Project;
import benchmarks.launch.Run;
import benchmarks.launch.Setup;
import benchmarks.launch.Workload;
import benchmarks.programs.Flood;
import benchmarks.programs.Flooded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Floods the agent under a small heap. */
@Command(name = "soak", description = "Floods the agent; exits with 1 if a bound breaks.")
public final class Soak implements Callable<Integer> {
  @Mixin Setup setup = new Setup();

  @Option(
      names = "--flood",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES}. Default: all.")
  List<Flood> floods = List.of(Flood.values());

  @Option(
      names = "--maxsize",
      split = ",",
      paramLabel = "MB",
      description = "The budgets to try. Default: ${DEFAULT-VALUE}.")
  List<Integer> budgets = List.of(8, 256);

  @Option(names = "--scale", description = "Multiplies each flood. Default: ${DEFAULT-VALUE}.")
  double scale = 1;

  @Option(names = "--heap", paramLabel = "MB", description = "Default: ${DEFAULT-VALUE}.")
  int heap = 64;

  @Override
  public Integer call() throws IOException {
    boolean held = true;
    for (Jdk jdk : setup.jdks()) {
      Table table =
          new Table(
              "Soak on %s, in a heap of %d MB".formatted(jdk, heap),
              "flood          ",
              "classes",
              "misses  ",
              "maxsize MB",
              "largest MB",
              "file MB",
              "heap MB",
              "grew MB",
              "dropped events",
              "dropped stacks",
              "bounds");
      for (Flood flood : floods) {
        if (flood == Flood.VIRTUAL_THREADS && jdk.version().feature() < 21) {
          table.row(flood, "needs JDK 21");
          continue;
        }
        for (int budget : budgets) {
          held &= print(table, pour(jdk, flood, budget));
        }
      }
    }
    return held ? 0 : 1;
  }

  private Outcome pour(Jdk jdk, Flood flood, int budget) throws IOException {
    long perStage = Math.max(1, Math.round(flood.batches * scale / Flooded.STAGES));
    Path scratch = Project.scratch("soak-" + flood + "-" + budget);

    Path file = scratch.resolve("soak.jfr");
    List<String> flags =
        List.of(
            "-Xmx" + heap + "m",
            "-XX:+ExitOnOutOfMemoryError",
            "-javaagent:" + setup.agent() + "=maxsize=" + budget + "m,file=" + file);
    Workload program = Workload.of(Flooded.class, flood.name(), perStage);
    try (Run run = Run.start(program.command(jdk, flags), scratch)) {
      long largest = 0;
      while (run.poll()) {
        largest = Math.max(largest, file.toFile().length());
      }
      List<Long> live = run.await().lines(Flooded.MARK).stream().map(Long::valueOf).toList();
      return new Outcome(
          flood,
          perStage * Flooded.STAGES,
          (long) budget << 20,
          live,
          largest,
          Files.size(file),
          new Recorded(file));
    }
  }

  private static boolean print(Table table, Outcome outcome) {
    List<String> broken = outcome.broken();
    table.row(
        outcome.flood(),
        outcome.batches() * outcome.flood().classes,
        outcome.batches() * outcome.flood().misses,
        outcome.maxSize() >> 20,
        megabytes(outcome.largest()),
        megabytes(outcome.file()),
        megabytes(outcome.heap().get(0)),
        megabytes(outcome.heapGrowth()),
        outcome.recorded().total("DROPPED_EVENTS"),
        outcome.recorded().total("DROPPED_STACKS"),
        broken.isEmpty() ? "held" : "BROKEN: " + String.join("; ", broken));
    return broken.isEmpty();
  }
}
