package clagent.report.html;

import clagent.analysis.Load;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedThread;
import clagent.analysis.UnfinishedInit;
import clagent.count.Cause;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The loads and initializers, for the flame graph and the timeline. Parents come first. */
record SpanTable(List<String> threads, List<Row> rows, List<Unfinished> unfinished) {
  enum Kind {
    INIT,
    LOAD,
    FAILED_INIT,
    FAILED_LOAD
  }

  /** The story, thread and parent are indexes; no parent is -1. Times are in nanoseconds. */
  record Row(
      Kind kind, Cause cause, int story, int thread, int parent, long at, long total, long self) {}

  /** An initializer that had run for {@code total} when the agent last looked, and did not end. */
  record Unfinished(int story, int thread, long at, long total) {}

  static SpanTable of(Trace trace, ClassIndex classes) {
    Map<TracedThread, Integer> threads = new LinkedHashMap<>();
    var numbers = new IdentityHashMap<Span, Integer>();
    List<Row> rows = new ArrayList<>();
    Comparator<Span> byStart =
        Comparator.comparingLong(Span::start).thenComparingLong(Span::spanId);
    for (Span span : trace.spans().sorted(byStart).toList()) {
      rows.add(
          new Row(
              kind(span),
              span.cause(),
              classes.numberOf(span),
              numberOf(span.thread(), threads),
              numbers.getOrDefault(trace.enclosing(span), -1),
              span.start() - trace.start(),
              span.totalNanos(),
              span.selfNanos()));
      numbers.put(span, rows.size() - 1);
    }
    List<Unfinished> unfinished = unfinished(trace, classes, threads);
    return new SpanTable(
        threads.keySet().stream().map(TracedThread::name).toList(), rows, unfinished);
  }

  private static List<Unfinished> unfinished(
      Trace trace, ClassIndex classes, Map<TracedThread, Integer> threads) {
    List<Unfinished> unfinished = new ArrayList<>();
    UnfinishedInit.lastSights(trace)
        .forEach(
            (traced, sight) -> {
              var owner = new TracedThread(sight.getLong("ownerId"), sight.getString("owner"));
              long age = sight.getDuration("age").toNanos();
              long seen =
                  Instant.EPOCH.until(sight.getStartTime(), ChronoUnit.NANOS) - trace.start();
              unfinished.add(
                  new Unfinished(
                      classes.numberOf(traced), numberOf(owner, threads), seen - age, age));
            });
    return unfinished;
  }

  private static int numberOf(TracedThread thread, Map<TracedThread, Integer> threads) {
    return threads.computeIfAbsent(thread, unseen -> threads.size());
  }

  private static Kind kind(Span span) {
    if (span instanceof Load load) {
      return load.succeeded() ? Kind.LOAD : Kind.FAILED_LOAD;
    }
    return span.failure() == null ? Kind.INIT : Kind.FAILED_INIT;
  }
}
