package benchmarks;

import static benchmarks.Table.number;

import benchmarks.launch.Application;
import benchmarks.launch.Jdk;
import benchmarks.launch.Setup;
import benchmarks.launch.Variant;
import benchmarks.launch.Workload;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "heap", description = "The heap that the agent retains on the Spring application.")
final class Heap implements Callable<Integer> {
  /** This collector leaves nothing but live objects, and counts them to the byte. */
  private static final List<String> EXACT =
      List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB");

  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(3);

  @Option(
      names = "--variant",
      split = ",",
      paramLabel = "NAME",
      description = "As for compare. Default: ${DEFAULT-VALUE}.")
  List<Variant> variants = List.of(Variant.AGENT, Variant.PORT, Variant.EMPTY_JFR);

  @Override
  public Integer call() throws Exception {
    Workload spring =
        new Workload("heap", EXACT)
            .with(Application.SPRING.prepare().arguments().toArray())
            .with("--heap");
    for (Jdk jdk : setup.jdks()) {
      Map<Variant, List<Double>> live =
          turns.take(
              Variant.besideUntraced(variants, jdk),
              variant ->
                  Double.parseDouble(setup.run(jdk, variant, spring).line("heap ")) / (1 << 20));
      double untraced = Samples.of(live.getOrDefault(Variant.UNTRACED, List.of())).median();
      Table table =
          new Table(
              "Heap after a collection on " + jdk, "variant   ", "live MB (min-max)", "added MB");
      live.forEach(
          (variant, runs) -> {
            Samples samples = Samples.of(runs);
            table.row(variant, samples.withSpread(1), number(samples.median() - untraced, 1));
          });
    }
    return 0;
  }
}
