package benchmarks;

import static benchmarks.Table.number;

import benchmarks.launch.Failed;
import benchmarks.launch.Jdk;
import benchmarks.launch.Project;
import benchmarks.launch.Setup;
import benchmarks.launch.Variant;
import benchmarks.steady.Lookups;
import benchmarks.steady.Work;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "steady", description = "JMH: a warmed-up program that loads no more classes.")
final class Steady implements Callable<Integer> {
  @Mixin Setup setup = new Setup();
  @Mixin Turns turns = new Turns(3);

  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description = "The benchmarks whose names hold this.")
  Pattern only = Pattern.compile("");

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description = "As for compare. Default: ${DEFAULT-VALUE}.")
  Variant traced = Variant.AGENT;

  @Option(
      names = "--threads",
      split = ",",
      paramLabel = "COUNT",
      description = "For the lookups. Default: ${DEFAULT-VALUE}.")
  List<Integer> threadCounts = List.of(1, 8);

  @Option(
      names = "--millis",
      description = "Of each of 4 warm-up and 3 measured iterations. Default: ${DEFAULT-VALUE}.")
  int millis = 1000; // Where threads outnumber cores, the JIT needs that long.

  @Override
  public Integer call() throws Exception {
    List<Method> benchmarks =
        Stream.of(Work.class, Lookups.class)
            .flatMap(
                type -> Stream.of(type.getMethods()).sorted(Comparator.comparing(Method::getName)))
            .filter(m -> m.isAnnotationPresent(Benchmark.class) && only.matcher(m.getName()).find())
            .toList();
    if (benchmarks.isEmpty()) {
      throw new Failed("no benchmark's name holds " + only);
    }
    for (Jdk jdk : setup.jdks()) {
      Table table =
          new Table(
              "Nanoseconds per operation on %s, %d forks".formatted(jdk, turns.runs),
              "benchmark            ",
              "threads",
              "untraced (min-max)     ",
              traced + " (min-max)        ",
              "ratio");
      for (Method method : benchmarks) {
        for (int threads :
            method.getDeclaringClass() == Lookups.class ? threadCounts : List.of(1)) {
          List<Samples> nanos =
              turns
                  .take(
                      List.of(false, true),
                      on -> fork(jdk, on ? traced : Variant.UNTRACED, method, threads))
                  .values()
                  .stream()
                  .map(Samples::of)
                  .toList();
          table.row(
              method.getName(),
              threads,
              nanos.get(0).withSpread(1),
              nanos.get(1).withSpread(1),
              number(nanos.get(1).median() / nanos.get(0).median(), 2));
        }
      }
    }
    return 0;
  }

  private double fork(Jdk jdk, Variant variant, Method benchmark, int threads) throws IOException {
    Path scratch = Project.scratch("jmh-" + variant);
    Path log = scratch.resolve("log");
    try {
      return new Runner(
              new OptionsBuilder()
                  .include(
                      benchmark.getDeclaringClass().getName() + "." + benchmark.getName() + "$")
                  .jvm(jdk.tool("java"))
                  .jvmArgs(variant.flags(setup.agent(), scratch).toArray(String[]::new))
                  // A heap that is still growing pays for each new page, whatever is being
                  // measured.
                  .jvmArgsAppend("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch")
                  .forks(1)
                  .threads(threads)
                  .mode(Mode.AverageTime)
                  .timeUnit(TimeUnit.NANOSECONDS)
                  .warmupIterations(4)
                  .warmupTime(TimeValue.milliseconds(millis))
                  .measurementIterations(3)
                  .measurementTime(TimeValue.milliseconds(millis))
                  .shouldFailOnError(true)
                  .output(log.toString())
                  .build())
          .runSingle()
          .getPrimaryResult()
          .getScore();
    } catch (RunnerException e) {
      throw new Failed(e.getMessage() + "; see " + log);
    }
  }
}
