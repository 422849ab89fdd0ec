package clagent.metrics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import targets.metrics.LeavesMicrometer;
import targets.metrics.MicrometerHost;
import targets.metrics.ReadsRegistry;

/** The meters in the program's own global registry. */
class RegistryIT {
  private static final String OPTIONS = "file=none,quiet,registry=global,include=*$Slow";
  private static final String OLDEST = classPath("oldest", "micrometer-core");
  private static final String NEWEST = classPath("newest", "micrometer-core", "micrometer-commons");

  private static List<String> readings(int initializers) {
    return List.of(
        "buckets 0 0 0 0 0", "initializers " + initializers, "slept true", "timers 1", "denied []");
  }

  @Test
  void aRegistryThatIsAddedLateGetsTheStartUpThroughTheProgramsFilters() {
    Exit exit = run(OPTIONS, "-cp", OLDEST, ReadsRegistry.class.getName());

    assertThat(exit.out().lines()).containsExactlyElementsOf(readings(1));
    assertThat(exit.err()).isEmpty();
  }

  @OnEachJdk
  void eachApplicationsMicrometerGetsThemAndIsCollectedAfterwards(Jdk jdk) {
    Fork host = Fork.on(jdk).options(OPTIONS).target(MicrometerHost.class, OLDEST, NEWEST);
    Exit exit = host.run().succeeded();

    assertThat(exit.out().lines())
        .containsExactlyElementsOf(
            Stream.of(readings(1), readings(2), List.of("collected"))
                .flatMap(List::stream)
                .toList());
    assertThat(exit.err()).isEmpty();
  }

  @Test
  void micrometerIsNeitherLoadedNorInitializedBeforeTheProgramDoesSo() {
    String log = "-Xlog:class+load,class+init:stdout";
    Exit exit = run(OPTIONS, log, "-cp", NEWEST, LeavesMicrometer.class.getName());

    assertThat(exit.out().lines().takeWhile(line -> !line.equals("first use")))
        .filteredOn(line -> line.contains("io.micrometer.") || line.contains("'io/micrometer/"))
        .singleElement()
        .asString()
        .contains("io.micrometer.core.instrument.Metrics source:");
  }

  @Test
  void withoutTheOptionTheRegistryStaysEmpty() {
    Exit exit = run("file=none,port=0", "-cp", NEWEST, LeavesMicrometer.class.getName(), "wait");

    assertThat(exit.out().lines()).containsExactly("first use", "meters 0");
  }

  private static Exit run(String options, String... words) {
    return Fork.on(Jdk.current()).options(options).program(words).run().succeeded();
  }

  private static String classPath(String folder, String... names) {
    Path jars = Path.of("target", "metrics").toAbsolutePath();
    return Stream.concat(
            Stream.of(names).map(name -> jars.resolve(folder).resolve(name + ".jar")),
            Stream.of(
                jars.resolve("HdrHistogram.jar"), jars.resolve("LatencyUtils.jar"), Built.TARGETS))
        .map(Path::toString)
        .collect(joining(File.pathSeparator));
  }
}
