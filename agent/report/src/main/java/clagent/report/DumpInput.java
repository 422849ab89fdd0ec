package clagent.report;

import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Findings;
import clagent.analysis.finding.HeldLoaders;
import clagent.analysis.heap.HeapDump;
import clagent.analysis.heap.HeapDumpReader;
import clagent.input.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The findings that a heap dump gives, with those of its JVM's recording where there is one. */
record DumpInput(String name, String outline, List<Finding> findings) {
  static DumpInput read(Input input, @Nullable Trace trace, Cli cli) throws Refusal {
    try (HeapDump dump =
        HeapDumpReader.read(
            input.file(), percent("reading the heap dump", Files.size(input.file()), cli))) {
      var held = new HeldLoaders(dump, percent("following references", dump.size(), cli));
      if (trace != null && !held.isOf(trace)) {
        throw new Refusal(
            input.name() + " is a dump of another JVM than the recording's; give it alone");
      }
      return new DumpInput(
          input.name(),
          "a heap dump of %s, %s and %s"
              .formatted(
                  Words.count(dump.size(), "object"),
                  Words.count(dump.classes().size(), "class"),
                  Words.count(held.loaderCount(), "loader")),
          trace == null
              ? Findings.in(Trace.empty(), held.find())
              : Findings.in(trace, held.find(trace)));
    } catch (IOException | UncheckedIOException e) {
      throw new Refusal(input.name() + ": " + e.getMessage());
    } catch (IndexOutOfBoundsException | NegativeArraySizeException e) {
      // A damaged length or class leads a read outside the file.
      throw new Refusal(input.name() + ": " + HeapDumpReader.DAMAGED);
    } finally {
      cli.endProgress();
    }
  }

  /** The report on a dump alone. */
  Page text(List<Finding> shown, List<String> warnings, int rows) {
    Page page = new Page();
    page.wrapped(0, name + ": " + outline);
    warnings.forEach(warning -> page.wrapped(0, warning));
    page.heading(shown.isEmpty() ? "Findings: no leaked loader" : "Findings");
    FindingText.write(page, shown, rows);
    return page;
  }

  private static LongConsumer percent(String doing, long total, Cli cli) {
    long[] said = {-1};
    return done -> {
      if (100 * done / total > said[0]) {
        said[0] = 100 * done / total;
        cli.progress(doing + ": " + said[0] + "%");
      }
    };
  }
}
