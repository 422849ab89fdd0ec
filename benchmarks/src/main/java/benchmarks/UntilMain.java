package benchmarks;

import static benchmarks.Table.number;

import benchmarks.launch.Jdk;
import benchmarks.launch.Run;
import benchmarks.launch.Setup;
import benchmarks.launch.Variant;
import benchmarks.launch.Workload;
import benchmarks.programs.Clock;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "until-main", description = "The time until main starts, with port= on and off.")
final class UntilMain implements Callable<Integer> {
  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(21);

  @Option(
      names = "--variant",
      split = ",",
      paramLabel = "NAME",
      description = "As for compare. Default: ${DEFAULT-VALUE}.")
  List<Variant> variants = List.of(Variant.AGENT, Variant.PORT);

  @Override
  public Integer call() throws Exception {
    for (Jdk jdk : setup.jdks()) {
      Map<Variant, List<Double>> millis =
          turns.take(Variant.besideUntraced(variants, jdk), v -> measure(jdk, v));
      double agent = Samples.of(millis.getOrDefault(Variant.AGENT, List.of())).median();
      Table table = new Table("Until main on " + jdk, "variant   ", "ms (min-max)   ", "x agent");
      millis.forEach(
          (variant, runs) -> {
            Samples samples = Samples.of(runs);
            table.row(variant, samples.withSpread(0), number(samples.median() / agent, 3));
          });
    }
    return 0;
  }

  private double measure(Jdk jdk, Variant variant) throws IOException {
    Run run = setup.run(jdk, variant, Workload.of(Clock.class));
    return Double.parseDouble(run.line(Clock.MARK)) - run.startedAt();
  }
}
