package clagent.report.html;

import clagent.analysis.Load;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.UnfinishedInit;
import clagent.analysis.blame.Blames;
import clagent.analysis.blame.Route;
import clagent.format.Cause;
import clagent.format.event.ThreadRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The loads and initializers, for the flame graph and the timeline. Parents come first. */
record SpanTable(
    List<String> threads, List<RouteStep> routes, List<Row> rows, List<Unfinished> unfinished) {
  enum BarKind {
    INIT,
    LOAD,
    FAILED_INIT,
    FAILED_LOAD
  }

  /** The story, thread, route and parent are indexes; no parent is -1. Times are in nanoseconds. */
  record Row(
      BarKind kind,
      Cause cause,
      int story,
      int thread,
      int route,
      int parent,
      long at,
      long total,
      long self) {}

  /** The last step of a route; no step before is -1. The start of a whole stack has no name. */
  record RouteStep(int before, @Nullable String name, boolean own) {}

  /** An initializer that had run for {@code total} when the agent last looked, and did not end. */
  record Unfinished(int story, int thread, long at, long total) {}

  static SpanTable of(Trace trace, ClassIndex classes) {
    Map<ThreadRef, Integer> threads = new LinkedHashMap<>();
    var numbers = new IdentityHashMap<Span, Integer>();
    Blames blames = Blames.of(trace);
    Map<Route, Integer> routes = new HashMap<>();
    List<RouteStep> steps = new ArrayList<>();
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
              numberOf(blames.route(span), routes, steps),
              numbers.getOrDefault(trace.enclosing(span), -1),
              span.start() - trace.start(),
              span.totalNanos(),
              span.selfNanos()));
      numbers.put(span, rows.size() - 1);
    }
    List<Unfinished> unfinished = unfinished(trace, classes, threads);
    return new SpanTable(
        threads.keySet().stream().map(ThreadRef::name).toList(), steps, rows, unfinished);
  }

  private static List<Unfinished> unfinished(
      Trace trace, ClassIndex classes, Map<ThreadRef, Integer> threads) {
    List<Unfinished> unfinished = new ArrayList<>();
    UnfinishedInit.lastSights(trace)
        .forEach(
            (traced, look) -> {
              var owner = new ThreadRef(look.fact().ownerId(), look.fact().owner());
              long age = look.fact().age();
              long seen = look.start() - trace.start();
              unfinished.add(
                  new Unfinished(
                      classes.numberOf(traced), numberOf(owner, threads), seen - age, age));
            });
    return unfinished;
  }

  private static int numberOf(ThreadRef thread, Map<ThreadRef, Integer> threads) {
    return threads.computeIfAbsent(thread, unseen -> threads.size());
  }

  private static int numberOf(
      @Nullable Route route, Map<Route, Integer> numbers, List<RouteStep> steps) {
    if (route != null && !numbers.containsKey(route)) {
      int before = numberOf(route.before(), numbers, steps);
      numbers.put(route, steps.size());
      steps.add(new RouteStep(before, route.isWholeStart() ? null : route.name(), route.isOwn()));
    }
    return numbers.getOrDefault(route, -1);
  }

  private static BarKind kind(Span span) {
    if (span instanceof Load load) {
      return load.succeeded() ? BarKind.LOAD : BarKind.FAILED_LOAD;
    }
    return span.failure() == null ? BarKind.INIT : BarKind.FAILED_INIT;
  }
}
