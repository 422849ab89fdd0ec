package clagent.analysis;

import clagent.format.event.Fact;
import clagent.format.event.Occurrence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a recording says; {@link TraceReader} fills it. Lists are in order of start, and times are
 * nanoseconds since the epoch.
 */
public final class Trace {
  /** A chain is cut here, so that a damaged recording cannot make a loop. */
  private static final int MAX_CHAIN = 10_000;

  final List<Load> loads = new ArrayList<>();
  final List<Init> inits = new ArrayList<>();
  final List<Definition> definitions = new ArrayList<>();
  final List<Passive> passives = new ArrayList<>();
  final List<MonitorWait> monitorWaits = new ArrayList<>();
  final List<GarbageCollection> collections = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final Map<Long, TracedLoader> loaders = new TreeMap<>();
  final List<TracedClass> classes = new ArrayList<>();
  final Map<Long, Span> enclosingSpans = new HashMap<>();
  final Map<String, Long> totals = new TreeMap<>();
  final Map<Class<?>, List<Occurrence<?>>> otherFacts = new HashMap<>();
  private final Map<Class<?>, Object> derived = new HashMap<>();
  @Nullable AgentInfo agent;
  long start = Long.MAX_VALUE;
  long end = Long.MIN_VALUE;

  private final Map<String, String> labels = new ConcurrentHashMap<>();

  Trace() {}

  /** For a report with no recording. */
  public static Trace empty() {
    Trace trace = new Trace();
    trace.start = 0;
    trace.end = 0;
    return trace;
  }

  public List<Load> loads() {
    return Collections.unmodifiableList(loads);
  }

  public List<Init> inits() {
    return Collections.unmodifiableList(inits);
  }

  public Stream<Span> spans() {
    return Stream.concat(loads.stream(), inits.stream());
  }

  /** Hidden and failed ones too. */
  public List<Definition> definitions() {
    return Collections.unmodifiableList(definitions);
  }

  /** The definitions that succeeded. */
  public Stream<Definition> defined() {
    return definitions.stream().filter(definition -> definition.failure() == null);
  }

  public List<Passive> passives() {
    return Collections.unmodifiableList(passives);
  }

  public List<MonitorWait> monitorWaits() {
    return Collections.unmodifiableList(monitorWaits);
  }

  public List<GarbageCollection> collections() {
    return Collections.unmodifiableList(collections);
  }

  /** In order of creation. */
  public Collection<TracedLoader> loaders() {
    return Collections.unmodifiableCollection(loaders.values());
  }

  public @Nullable TracedLoader loader(long id) {
    return loaders.get(id);
  }

  /** A loader's name, for a sentence: see {@link TracedLoader#toString}. */
  public String label(String loaderName) {
    return labels.computeIfAbsent(
        loaderName,
        name -> {
          Long id = Names.loaderId(name);
          TracedLoader loader = id == null ? null : loaders.get(id);
          return Names.loader(name, loader == null ? null : loader.origin());
        });
  }

  public Collection<TracedClass> classes() {
    return Collections.unmodifiableCollection(classes);
  }

  public @Nullable TracedClass find(String name, @Nullable TracedLoader definer) {
    return definer == null ? null : definer.classes.get(name);
  }

  /** The class that a span loaded or initialized. */
  public @Nullable TracedClass classOf(Span span) {
    return find(span.className(), span instanceof Load load ? load.definer() : span.loader());
  }

  /** The span that was running on the thread; null also where that one never ended. */
  public @Nullable Span enclosing(Span span) {
    return enclosingSpans.get(span.parentSpanId());
  }

  /** The spans that led to this one, outermost first, and then itself. */
  public List<Span> chain(Span span) {
    List<Span> chain = new ArrayList<>();
    for (Span up = span; up != null && chain.size() < MAX_CHAIN; up = enclosing(up)) {
      chain.add(up);
    }
    Collections.reverse(chain);
    return chain;
  }

  /** The agent's exact count at the last finished chunk, of a name and of all those under it. */
  public long total(String name) {
    return totals.entrySet().stream()
        .filter(total -> total.getKey().equals(name) || total.getKey().startsWith(name + "."))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  /** The facts of a type that has no place of its own in this model, such as {@code InitStall}. */
  public <F extends Fact> List<F> facts(Class<F> type) {
    return occurrences(type).stream().map(Occurrence::fact).toList();
  }

  /** The same, each with its time and thread. */
  @SuppressWarnings("unchecked") // Each is filed under the class of its fact.
  public <F extends Fact> List<Occurrence<F>> occurrences(Class<F> type) {
    return otherFacts.getOrDefault(type, List.of()).stream()
        .map(one -> (Occurrence<F>) one)
        .toList();
  }

  /** What is worked out from the whole trace, once: the first maker of a type is the one used. */
  public synchronized <T> T derived(Class<T> type, Supplier<T> maker) {
    return type.cast(derived.computeIfAbsent(type, unmade -> maker.get()));
  }

  public @Nullable AgentInfo agent() {
    return agent;
  }

  /** What could not be read, a sentence each. */
  public List<String> warnings() {
    return Collections.unmodifiableList(warnings);
  }

  public long start() {
    return start;
  }

  public long end() {
    return end;
  }
}
