package clagent.report.html;

import clagent.analysis.Definition;
import clagent.analysis.Delegation;
import clagent.analysis.Init;
import clagent.analysis.Load;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import clagent.analysis.blame.Blames;
import clagent.analysis.blame.Entrance;
import clagent.analysis.blame.OwnCosts;
import clagent.analysis.summary.Costs;
import clagent.analysis.summary.LoaderTree;
import clagent.analysis.summary.Uninitialized;
import clagent.format.InitState;
import clagent.format.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The filters that each row of the class table passes, and how many times. They are taken from the
 * same facts as the summary's counts, so that a count leads to exactly its classes.
 */
final class Facets {
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final List<Map<Integer, Long>> rows = new ArrayList<>();
  private final ClassIndex index;
  private final Blames blames;
  private final Map<TracedLoader, Integer> nodes;

  Facets(Trace trace, ClassIndex index) {
    this.index = index;
    blames = Blames.of(trace);
    nodes = LoaderTree.nodeIds(trace);
    for (int row = 0; row < index.size(); row++) {
      rows.add(new TreeMap<>());
    }
    trace.classes().forEach(this::add);
    trace.definitions().forEach(this::add);
    trace.loads().forEach(this::add);
    trace.inits().forEach(this::add);
    trace.spans().forEach(this::blame);
    trace.passives().forEach(passive -> mark(index.numberOf(passive), "passive", passive.kind()));
  }

  /** Each as "key=value"; a row refers to one by its place here. */
  List<String> names() {
    return List.copyOf(numbers.keySet());
  }

  List<Map<Integer, Long>> ofRows(int from, int count) {
    return rows.subList(from, from + count);
  }

  private void add(TracedClass traced) {
    int row = index.numberOf(traced);
    mark(row, "jar", Costs.source(traced));
    mark(row, "package", Costs.packageName(traced));
    markLoader(row, traced.loader());
    if (traced.load() != null && !traced.generated()) {
      mark(row, "cause", traced.load().cause());
    }
    if (traced.state() == InitState.NOT_INITIALIZED) {
      mark(row, "uninitialized", Uninitialized.causeOf(traced));
    }
  }

  private void add(Definition definition) {
    int row = index.numberOf(definition);
    markLoader(row, definition.loader());
    if (definition.failure() == null) {
      mark(row, "only", "defined");
      mark(row, "line", blames.route(definition).line());
      markOnce(row, "for", blames.route(definition).line());
      mark(row, "loaders", nodes.get(definition.loader()));
      if (definition.hidden()) {
        mark(row, "only", "hidden");
      }
    }
  }

  private void add(Load load) {
    int row = index.numberOf(load);
    long times = load.count();
    count(row, "only", "requested", times);
    count(row, "depth", nodes.get(load.loader()) + "-" + load.delegation().depth(), times);
    for (Delegation.Ask ask : load.delegation().asks()) {
      count(row, "handoff", nodes.get(ask.from()) + "-" + nodes.get(ask.to()), times);
    }
    if (!load.succeeded()) {
      count(row, "only", "failed", times);
    }
    if (load.outcome() == Outcome.NOT_FOUND) {
      count(row, "only", "missed", times);
    }
  }

  private void add(Init init) {
    int row = index.numberOf(init);
    mark(row, "only", "initializer");
    mark(row, "trigger", init.cause());
    mark(row, "scenario", init.cause().scenario());
  }

  private void blame(Span span) {
    int row = index.numberOf(span);
    markOnce(row, "for", blames.route(span).line());
    Entrance entrance = blames.entrance(span);
    if (entrance != null) {
      markOnce(row, "via", entrance.name());
      if (OwnCosts.definesItsClass(span)) {
        mark(row, "entry", entrance.name());
      }
    }
  }

  /** Loaders can share a name, so a link goes by the id where it has one. */
  private void markLoader(int row, TracedLoader loader) {
    markOnce(row, "loader", loader.name());
    markOnce(row, "id", loader.id());
  }

  private void markOnce(int row, String key, Object value) {
    rows.get(row).put(number(key, value), 1L);
  }

  private void mark(int row, String key, @Nullable Object value) {
    count(row, key, value, 1);
  }

  private void count(int row, String key, @Nullable Object value, long times) {
    rows.get(row).merge(number(key, value), times, Long::sum);
  }

  private int number(String key, @Nullable Object value) {
    return numbers.computeIfAbsent(key + "=" + value, unseen -> numbers.size());
  }
}
