package clagent.report;

import clagent.analysis.BadRecordingException;
import clagent.format.Secrets;
import clagent.live.AgentLink;
import clagent.live.Attaching;
import clagent.live.LiveJvm;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "attach", description = "Starts tracing a JVM that is running.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class AttachCommand implements Callable<Integer> {
  /** The report is built without the agent's classes, and finds them beside it in the jar. */
  private static final String AGENT = "clagent.launch.Attachment";

  @ParentCommand private Cli cli;

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PID",
      description = "The JVM's process. With none, the JVMs are listed.")
  private @Nullable Long pid;

  @Parameters(
      index = "1..*",
      paramLabel = "OPTIONS",
      description = "As for -javaagent, such as file=/tmp/app.jfr,port=9464.")
  private List<String> options = List.of();

  @Override
  public Integer call() throws BadRecordingException, Refusal, ReflectiveOperationException {
    Page page = new Page(Integer.MAX_VALUE / 2);
    if (pid == null) {
      list(page);
    } else {
      attach(pid, page);
    }
    var out = new PrintWriter(cli.out, false, Cli.TERMINAL);
    out.print(page);
    out.flush();
    return Cli.OK;
  }

  private static void list(Page page) throws BadRecordingException {
    Map<Long, String> jvms = Attaching.candidates();
    page.line(jvms.isEmpty() ? "No JVM is visible to this user." : "%8s  runs".formatted("pid"));
    jvms.forEach((id, runs) -> page.line("%8d  %s".formatted(id, Secrets.removeFrom(runs))));
    page.heading("Next: report PID looks and changes nothing; attach PID starts tracing.");
  }

  private void attach(long process, Page page)
      throws BadRecordingException, Refusal, ReflectiveOperationException {
    String text = String.join(",", options);
    Class<?> agent = Class.forName(AGENT);
    // Before the JVM is touched: from Java 21 on, it warns of any agent that is loaded.
    if (agent.getMethod("faultIn", String.class).invoke(null, text) instanceof String fault) {
      throw new Refusal(fault);
    }
    LiveJvm jvm = LiveJvm.open(process);
    AgentLink present = AgentLink.in(jvm.threads());
    if (present.tracing()) {
      page.line(
          jvm.name()
              + " already has the agent"
              + (present.recording() == null ? "" : ", which records to " + present.recording())
              + "; nothing was changed");
    } else {
      Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();
      Attaching.attach(jvm, jar, text).forEach(line -> page.line(jvm.name() + ": " + line));
    }
    page.line("Next: report " + process + ", or why CLASS " + process);
  }
}
