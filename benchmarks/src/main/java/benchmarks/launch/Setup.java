package benchmarks.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that every benchmark takes. */
public final class Setup {
  @Option(
      names = "--jdk",
      split = ",",
      paramLabel = "HOME",
      description = "The JDKs to measure on. Default: the one that runs this.")
  List<String> homes = List.of(System.getProperty("java.home"));

  @Option(names = "--agent", paramLabel = "JAR", description = "Default: the one just built.")
  Path agent = Project.ROOT.resolve("agent/target/cl-agent.jar");

  public List<Jdk> jdks() throws IOException {
    List<Jdk> jdks = new ArrayList<>();
    for (String home : homes) {
      jdks.add(Jdk.at(home));
    }
    return jdks;
  }

  public Path agent() {
    if (!Files.isRegularFile(agent)) {
      throw new Failed("there is no agent at " + agent);
    }
    return agent.toAbsolutePath();
  }

  /** Runs a workload to its end. */
  public Run run(Jdk jdk, Variant variant, Workload workload) throws IOException {
    Path scratch = Project.scratch(workload.name() + "-" + variant);
    return Run.toEnd(workload.command(jdk, variant.flags(agent(), scratch)), scratch);
  }
}
