package clagent.report;

import clagent.analysis.CallPath;
import clagent.analysis.Load;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.blame.Blames;
import clagent.format.Terminal;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;

/** A line for each load and initializer: {@code frame;frame;frame microseconds} of self time. */
final class CollapsedStacks {
  private final Trace trace;
  private final IdentityHashMap<StackTraceElement, String> names = new IdentityHashMap<>();

  CollapsedStacks(Trace trace) {
    this.trace = trace;
  }

  void writeTo(Writer out) throws IOException {
    Blames blames = Blames.of(trace);
    for (Span span : trace.spans().toList()) {
      long micros = Math.round(span.selfNanos() / 1e3);
      if (micros > 0) {
        out.write(String.join(";", frames(blames.callers(span), span)) + " " + micros + "\n");
      }
    }
  }

  private Deque<String> frames(CallPath callers, Span span) {
    Deque<String> frames = new ArrayDeque<>();
    frames.push(safe(leaf(span)));
    for (StackTraceElement frame : callers) {
      frames.push(
          names.computeIfAbsent(frame, f -> safe(f.getClassName() + "." + f.getMethodName())));
    }
    if (!callers.isWhole()) {
      frames.push(callers.isEmpty() ? "[no stack]" : "[cut short]");
    }
    return frames;
  }

  private static String leaf(Span span) {
    if (span instanceof Load load) {
      return (load.succeeded() ? "load " : "fail to load ") + load.className();
    }
    return span.className() + ".<clinit>";
  }

  /** A name that was asked for can hold anything, such as the semicolon of "[La.B;". */
  private static String safe(String name) {
    return Terminal.printable(name).replace(';', ':');
  }
}
