package benchmarks;

import static benchmarks.Table.number;

import benchmarks.launch.Application;
import benchmarks.launch.Jdk;
import benchmarks.launch.Project;
import benchmarks.launch.Run;
import benchmarks.launch.Setup;
import benchmarks.launch.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "live",
    description =
        "The time and the pauses of report PID and attach PID, on a server under requests.")
final class Live implements Callable<Integer> {
  /** A line of -Xlog:safepoint. Collections are left out: the requests cause them too. */
  private static final Pattern PAUSE =
      Pattern.compile("Safepoint \"(?!G1|Gen|Serial).*Total: (\\d+) ns");

  @Mixin Setup setup = new Setup();

  @Override
  public Integer call() throws IOException {
    Workload server = Application.SPRING.prepare().with("--serve");
    for (Jdk jdk : setup.jdks()) {
      Table table =
          new Table(
              "A running Spring Boot on " + jdk, "command", "s", "pauses", "longest ms", "all ms");
      Path scratch = Project.scratch("live");
      Path log = scratch.resolve("safepoints");
      List<String> flags = List.of("-Xlog:safepoint:file=" + log + "::filecount=0");
      try (Run run = Run.start(server.command(jdk, flags), scratch)) {
        String pid = run.line("serving as ");
        Workload tool = new Workload("tool", List.of("-jar", setup.agent().toString()));
        measure(table, "jcmd Thread.print", List.of(jdk.tool("jcmd"), pid, "Thread.print"), log);
        List<String> report = tool.with("report", pid).command(jdk, List.of());
        measure(table, "report PID", report, log);
        Workload attach = tool.with("attach", pid, "file=" + scratch.resolve("trace.jfr"));
        measure(table, "attach PID", attach.command(jdk, List.of()), log);
        measure(table, "report PID, attached", report, log);
        run.await(); // It fails if any answer differed.
      }
    }
    return 0;
  }

  private static void measure(Table table, String name, List<String> command, Path log)
      throws IOException {
    int before = Files.readString(log).length();
    double seconds = Run.toEnd(command, Project.scratch("live-tool")).seconds();
    LongSummaryStatistics pauses =
        PAUSE
            .matcher(Files.readString(log).substring(before))
            .results()
            .mapToLong(pause -> Long.parseLong(pause.group(1)))
            .summaryStatistics();
    table.row(
        name,
        number(seconds, 1),
        pauses.getCount(),
        number(Math.max(0, pauses.getMax()) / 1e6, 1),
        number(pauses.getSum() / 1e6, 1));
  }
}
