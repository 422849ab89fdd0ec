package benchmarks;

import static benchmarks.Table.number;

import benchmarks.launch.Jdk;
import benchmarks.launch.Project;
import benchmarks.launch.Run;
import benchmarks.launch.Setup;
import benchmarks.launch.Variant;
import benchmarks.launch.Workload;
import benchmarks.programs.ManyClasses;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "scrape", description = "The time of a scrape, after few classes and after many.")
final class Scrape implements Callable<Integer> {
  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(50);

  @Option(
      names = "--classes",
      split = ",",
      paramLabel = "COUNT",
      description = "Default: ${DEFAULT-VALUE}.")
  List<Integer> counts = List.of(100, 100_000);

  @Override
  public Integer call() throws Exception {
    for (Jdk jdk : setup.jdks()) {
      Table table = new Table("A scrape on " + jdk, "classes", "first ms", "later ms (min-max)");
      for (int count : counts) {
        Path scratch = Project.scratch("scrape");
        List<String> flags = Variant.PORT.flags(setup.agent(), scratch);
        try (Run run =
            Run.start(Workload.of(ManyClasses.class, count).command(jdk, flags), scratch)) {
          run.line(ManyClasses.MARK);
          URI metrics = URI.create(run.line("[cl-agent] metrics at "));
          double first = millis(metrics);
          for (List<Double> later : turns.take(List.of(metrics), Scrape::millis).values()) {
            table.row(count, number(first, 1), Samples.of(later).withSpread(1));
          }
          run.await();
        }
      }
    }
    return 0;
  }

  private static double millis(URI metrics) throws IOException {
    long start = System.nanoTime();
    try (InputStream body = metrics.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      body.readAllBytes();
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
