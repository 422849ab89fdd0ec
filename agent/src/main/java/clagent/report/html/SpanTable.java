package clagent.report.html;

import clagent.analysis.Load;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedThread;
import clagent.count.Cause;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The loads and initializers, for the flame graph and the timeline. Parents come first. */
record SpanTable(List<String> threads, List<Row> rows) {
  enum Kind {
    INIT,
    LOAD,
    FAILED_INIT,
    FAILED_LOAD
  }

  /** The story, thread and parent are indexes; no parent is -1. Times are in nanoseconds. */
  record Row(
      Kind kind, Cause cause, int story, int thread, int parent, long at, long total, long self) {}

  static SpanTable of(Trace trace, ClassIndex classes) {
    Map<TracedThread, Integer> threads = new LinkedHashMap<>();
    Map<Span, Integer> numbers = new IdentityHashMap<>();
    List<Row> rows = new ArrayList<>();
    Comparator<Span> byStart =
        Comparator.comparingLong(Span::start).thenComparingLong(Span::spanId);
    for (Span span : trace.spans().sorted(byStart).toList()) {
      threads.putIfAbsent(span.thread(), threads.size());
      rows.add(
          new Row(
              kind(span),
              span.cause(),
              classes.numberOf(span),
              threads.get(span.thread()),
              numbers.getOrDefault(trace.enclosing(span), -1),
              span.start() - trace.start(),
              span.totalNanos(),
              span.selfNanos()));
      numbers.put(span, rows.size() - 1);
    }
    return new SpanTable(threads.keySet().stream().map(TracedThread::name).toList(), rows);
  }

  private static Kind kind(Span span) {
    if (span instanceof Load load) {
      return load.succeeded() ? Kind.LOAD : Kind.FAILED_LOAD;
    }
    return span.failure() == null ? Kind.INIT : Kind.FAILED_INIT;
  }
}
