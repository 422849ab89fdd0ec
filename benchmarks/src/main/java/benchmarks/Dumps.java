package benchmarks;

import static benchmarks.Table.megabytes;
import static benchmarks.Table.number;

import benchmarks.launch.Jdk;
import benchmarks.launch.Project;
import benchmarks.launch.Run;
import benchmarks.launch.Setup;
import benchmarks.launch.Workload;
import benchmarks.programs.BigHeap;
import benchmarks.programs.NetBeansPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "dumps",
    description = "The time of report on a heap dump, beside NetBeans's library for one path.")
final class Dumps implements Callable<Integer> {
  /** What reads the dump. */
  enum Reader {
    REPORT,
    NETBEANS
  }

  private static final int BYTES_PER_OBJECT = 48;

  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(3);

  @Option(names = "--objects", paramLabel = "COUNT", description = "Default: ${DEFAULT-VALUE}.")
  long objects = 15_000_000;

  @Option(
      names = "--reader",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES}. Default: both.")
  List<Reader> readers = List.of(Reader.values());

  @Override
  public Integer call() throws Exception {
    for (Jdk jdk : setup.jdks()) {
      Path scratch = Project.scratch("dump");
      Path dump = scratch.resolve("heap.hprof");
      List<String> flags =
          List.of(
              "-XX:+UseParallelGC",
              "-Xmx" + (512 + 2 * objects * BYTES_PER_OBJECT / (1 << 20)) + "m");
      Run.toEnd(Workload.of(BigHeap.class, objects, dump).command(jdk, flags), scratch);
      Map<Reader, List<Double>> seconds = turns.take(readers, reader -> read(jdk, reader, dump));
      double netBeans = Samples.of(seconds.getOrDefault(Reader.NETBEANS, List.of())).median();
      Table table =
          new Table(
              "Reading a dump of %d objects (%s MB) in a 512 MB heap on %s"
                  .formatted(objects, megabytes(Files.size(dump)), jdk),
              "reader  ",
              "s (min-max)        ",
              "x NetBeans");
      seconds.forEach(
          (reader, runs) -> {
            Samples samples = Samples.of(runs);
            table.row(reader, samples.withSpread(2), number(samples.median() / netBeans, 2));
          });
      Files.delete(dump);
      Project.scratch("reader");
    }
    return 0;
  }

  /** NetBeans keeps an index beside the dump, so each run gets a link in a folder of its own. */
  private double read(Jdk jdk, Reader reader, Path dump) throws IOException {
    Path scratch = Project.scratch("reader");
    Path link = Files.createLink(scratch.resolve("heap.hprof"), dump);
    Workload java = new Workload(reader.name(), List.of("-Xmx512m"));
    Workload program =
        reader == Reader.REPORT
            ? java.with("-jar", setup.agent(), "report", link)
            : java.with(
                "-cp", System.getProperty("java.class.path"), NetBeansPath.class.getName(), link);
    Run run = Run.toEnd(program.command(jdk, List.of()), scratch);
    // Each must have found the path.
    run.line(reader == Reader.REPORT ? "      -> benchmarks" : "java.util.HashMap");
    return run.seconds();
  }
}
