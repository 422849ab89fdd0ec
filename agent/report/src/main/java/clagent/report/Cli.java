package clagent.report;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Run;
import clagent.analysis.Trace;
import clagent.analysis.TraceReader;
import clagent.analysis.Words;
import clagent.format.Terminal;
import clagent.format.Version;
import clagent.input.Input;
import clagent.input.InputKind;
import clagent.input.Inputs;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The report tool: {@code java -jar cl-agent.jar}. */
@Command(
    name = "java -jar cl-agent.jar",
    description = "Says why classes were loaded and initialized, and what that cost.",
    subcommands = {ReportCommand.class, WhyCommand.class, DiffCommand.class, AttachCommand.class},
    mixinStandardHelpOptions = true,
    versionProvider = Cli.ProductVersion.class,
    scope = ScopeType.INHERIT,
    usageHelpWidth = Page.WIDTH,
    sortOptions = false,
    footer = {
      "",
      "For a JVM that is in trouble now: report PID",
      "To record: java -javaagent:cl-agent.jar -jar app.jar",
      "Exit status: 0; 1 where --fail-on matched; 2 for bad usage, or bad or incomplete input."
    })
public final class Cli {
  static final int OK = 0;
  static final int GATE_FAILED = 1;
  static final int BAD_INPUT = 2;
  static final Charset TERMINAL = Charset.forName(System.getProperty("native.encoding"));

  final OutputStream out;
  private final PrintWriter err;
  final boolean interactive;

  Cli(OutputStream out, OutputStream err, boolean interactive) {
    this.out = out;
    this.err = new PrintWriter(err, true, TERMINAL);
    this.interactive = interactive;
  }

  @SuppressWarnings("SystemConsoleNull") // Null without a terminal on 17, 21 and 25.
  public static void main(String[] args) {
    var out = new FileOutputStream(FileDescriptor.out);
    System.exit(new Cli(out, System.err, System.console() != null).run(args));
  }

  int run(String... args) {
    CommandLine commands =
        new CommandLine(this)
            .setOut(new PrintWriter(out, true, TERMINAL))
            .setErr(err)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setSubcommandsCaseInsensitive(true)
            .setExpandAtFiles(false)
            .registerConverter(Path.class, Cli::path)
            .setExitCodeExceptionMapper(fault -> BAD_INPUT)
            .setParameterExceptionHandler((fault, all) -> refuse(usageFault(fault)))
            .setExecutionExceptionHandler(
                (fault, command, parsed) -> {
                  if (fault instanceof BadRecordingException || fault instanceof Refusal) {
                    return refuse(String.valueOf(fault.getMessage()));
                  }
                  throw fault;
                });
    if (args.length == 0) {
      commands.usage(err);
      return BAD_INPUT;
    }
    try {
      return commands.execute(args);
    } catch (OutOfMemoryError e) {
      long heap = Runtime.getRuntime().maxMemory();
      return refuse(Words.bytes(heap) + " of heap is too little for this; raise it with java -Xmx");
    }
  }

  /** Reads an input that must hold exactly one run. */
  Trace read(Path recording) throws BadRecordingException, Refusal {
    try (Inputs inputs = Inputs.of(List.of(recording))) {
      List<Run> runs = recordingsOnly(inputs);
      if (runs.size() != 1) {
        throw new Refusal(
            "%s holds %s; name one, or compare many with report --baseline"
                .formatted(recording, Words.count(runs.size(), "run")));
      }
      return read(runs.get(0));
    }
  }

  static List<Run> recordingsOnly(Inputs inputs) throws Refusal {
    List<Input> dumps = inputs.ofKind(InputKind.HEAP_DUMP);
    if (!dumps.isEmpty()) {
      throw new Refusal(dumps.get(0).name() + " is a heap dump, which only report reads");
    }
    List<Input> threads = inputs.ofKind(InputKind.THREAD_DUMP);
    if (!threads.isEmpty()) {
      throw new Refusal(threads.get(0).name() + " is a thread dump, which only report reads");
    }
    return inputs.runs();
  }

  Trace read(Run run) throws BadRecordingException {
    try {
      return TraceReader.read(run, events -> progress("reading: " + Words.count(events, "event")));
    } finally {
      endProgress();
    }
  }

  /** On a terminal, a line that the next one replaces. */
  void progress(String line) {
    if (interactive) {
      err.printf("\r%-40s", line);
    }
  }

  void endProgress() {
    if (interactive) {
      err.printf("\r%40s\r", "");
    }
  }

  /** Reads one run at a time. One that cannot be read stops nothing, unless none can. */
  void readEach(
      List<Run> runs, BiConsumer<String, Trace> reader, BiConsumer<String, String> unreadable)
      throws BadRecordingException {
    List<BadRecordingException> faults = new ArrayList<>();
    for (Run run : runs) {
      try {
        reader.accept(run.name(), read(run));
      } catch (BadRecordingException e) {
        faults.add(e);
        unreadable.accept(run.name(), e.reason());
      }
    }
    if (!faults.isEmpty() && faults.size() == runs.size()) {
      throw faults.get(0);
    }
  }

  void say(String line) {
    err.println("[cl-agent] " + Terminal.printable(line));
  }

  private int refuse(String reason) {
    say(reason);
    return BAD_INPUT;
  }

  private static Path path(String typed) {
    try {
      return Path.of(typed);
    } catch (InvalidPathException e) {
      throw new TypeConversionException(
          "'"
              + typed
              + "' is no file name in "
              + TERMINAL
              + "; set a UTF-8 locale, such as LC_ALL=C.UTF-8");
    }
  }

  private static String usageFault(ParameterException fault) {
    CommandLine command = fault.getCommandLine();
    if (fault instanceof UnmatchedArgumentException unmatched
        && command.getParent() == null
        && !unmatched.isUnknownOption()) {
      return "unknown command '"
          + unmatched.getUnmatched().get(0)
          + "'; the commands are "
          + String.join(", ", command.getSubcommands().keySet());
    }
    return fault.getMessage() + "; see " + command.getCommandSpec().qualifiedName() + " --help";
  }

  static final class ProductVersion implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"cl-agent " + Version.PRODUCT};
    }
  }
}
