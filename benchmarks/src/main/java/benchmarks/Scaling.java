package benchmarks;

import static benchmarks.Table.number;

import benchmarks.launch.Jdk;
import benchmarks.launch.Setup;
import benchmarks.launch.Variant;
import benchmarks.launch.Workload;
import benchmarks.programs.ManyClasses;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "scaling",
    description = "The cost per class, as one loader's classes grow in number.")
final class Scaling implements Callable<Integer> {
  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(5);

  @Option(
      names = "--classes",
      split = ",",
      paramLabel = "COUNT",
      description = "Default: ${DEFAULT-VALUE}.")
  List<Integer> counts = List.of(10_000, 100_000);

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description = "As for compare. Default: ${DEFAULT-VALUE}.")
  Variant traced = Variant.AGENT;

  @Override
  public Integer call() throws Exception {
    for (Jdk jdk : setup.jdks()) {
      Table table =
          new Table(
              "Microseconds per class on " + jdk,
              "classes",
              "untraced (min-max) ",
              traced + " (min-max)      ",
              "added",
              "x first row");
      double first = Double.NaN;
      for (int count : counts) {
        Workload program = Workload.of(ManyClasses.class, count);
        List<Samples> micros =
            turns
                .take(
                    List.of(false, true),
                    on ->
                        Double.parseDouble(
                                setup
                                    .run(jdk, on ? traced : Variant.UNTRACED, program)
                                    .line(ManyClasses.MARK))
                            / 1e3
                            / count)
                .values()
                .stream()
                .map(Samples::of)
                .toList();
        double added = micros.get(1).median() - micros.get(0).median();
        first = Double.isNaN(first) ? added : first;
        table.row(
            count,
            micros.get(0).withSpread(1),
            micros.get(1).withSpread(1),
            number(added, 1),
            number(added / first, 2));
      }
    }
    return 0;
  }
}
