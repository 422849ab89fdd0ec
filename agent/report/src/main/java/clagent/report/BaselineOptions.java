package clagent.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.gate.Baseline;
import clagent.gate.Survey;
import clagent.gate.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that read and write the file of accepted findings. */
final class BaselineOptions {
  /** About a million entries. */
  private static final long MAX_BYTES = 100L << 20;

  private static final int LISTED = 50;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Leave out the findings that this file accepts.")
  private @Nullable Path source;

  @Option(
      names = "--write-baseline",
      paramLabel = "FILE",
      description = "Write a file that accepts every finding. Comments in it are kept.")
  private @Nullable Path target;

  private Baseline accepted = Baseline.empty();
  private Baseline replaced = Baseline.empty();

  /** Comes before any recording is read. A file that is no baseline is never overwritten. */
  void load(Output output) throws Refusal {
    if (source != null) {
      accepted = read(source);
    }
    if (target != null) {
      Output.requireWritable(target);
      replaced = Files.exists(target) ? read(target) : accepted;
    }
    for (Path file : new Path[] {source, target}) {
      if (file != null && output.goesTo(file)) {
        throw new Refusal("--output " + file + " would overwrite the baseline");
      }
    }
  }

  Verdict judge(Survey survey, Cli cli) throws Refusal {
    List<String> unmatched = accepted.unmatchedBy(survey.findings());
    unmatched.stream().limit(LISTED).forEach(e -> cli.say(source + " no longer matches at " + e));
    if (unmatched.size() > LISTED) {
      cli.say(source + " no longer matches at " + (unmatched.size() - LISTED) + " more lines");
    }
    if (target != null) {
      write(target, replaced.rewrittenFor(survey.findings(), survey.isWhole()));
      cli.say(
          "wrote "
              + target
              + (survey.isWhole() ? "" : " from incomplete input, so no entry was removed"));
    }
    return Verdict.of(survey, accepted);
  }

  private static Baseline read(Path file) throws Refusal {
    try {
      if (!Files.exists(file)) {
        throw new Refusal(file + ": no such baseline; make it with --write-baseline");
      } else if (Files.size(file) > MAX_BYTES) {
        throw new Refusal(file + " is too large to be a baseline");
      }
      String text = new String(Files.readAllBytes(file), UTF_8);
      if (text.contains("\0")) {
        throw new Refusal(file + " is no baseline: it is not text in UTF-8");
      }
      return Baseline.parse(text);
    } catch (IOException e) {
      throw new Refusal("cannot read the baseline " + file + ": " + e);
    } catch (ParseException e) {
      throw new Refusal(
          "baseline " + file + ", line " + e.getErrorOffset() + ": " + e.getMessage());
    }
  }

  private static void write(Path file, String text) throws Refusal {
    try {
      Files.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new Refusal("cannot write the baseline " + file + ": " + e);
    }
  }
}
