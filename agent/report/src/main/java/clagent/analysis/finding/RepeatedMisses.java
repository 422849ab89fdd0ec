package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import clagent.analysis.blame.Blames;
import clagent.format.LookupOutcome;
import clagent.format.Outcome;
import clagent.format.event.Occurrence;
import clagent.format.event.ResourceLookup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Searches of a whole path that are made again and again: no loader remembers what came of one. */
final class RepeatedMisses {
  private static final long MANY = 100;
  private static final long COSTLY_COUNT = 1000;
  private static final long COSTLY_NANOS = 250_000_000;

  /**
   * What is sought. A search for all copies, or for providers, passes every jar even if it finds
   * some.
   */
  private enum Sought {
    CLASS(
        "names",
        "not found",
        "Look the name up once and keep the answer: each miss searches every loader on the way, under its lock, and builds an exception."),
    RESOURCE(
        "resources",
        "not found",
        "Look the resource up once and keep the answer: each miss searches every jar of every loader on the way."),
    ALL_COPIES(
        "resources",
        "searched for",
        "Read the copies once and keep what they say: each getResources searches every jar of every loader on the way."),
    SERVICE(
        "services files",
        "searched for",
        "Keep the provider, or the factory that it came from: each ServiceLoader searches the jars anew. The JDK's XML factories skip the search where a system property of the service's name gives the class.");

    private final String plural;
    private final String verb;
    private final String advice;

    Sought(String plural, String verb, String advice) {
      this.plural = plural;
      this.verb = verb;
      this.advice = advice;
    }
  }

  /** One event's worth of searches. The family is what like loaders share. */
  private record Searches(
      Sought sought,
      String name,
      String loader,
      String family,
      String caller,
      String thread,
      long count,
      long nanos) {
    /** A loader that is made anew for each request repeats the misses of those before it. */
    List<Object> question() {
      return List.of(sought, name, family);
    }
  }

  /** The class name is a path where a resource was sought. */
  private record Miss(
      String className,
      long count,
      long totalNanos,
      List<String> callers,
      List<String> loaders,
      List<String> threads) {}

  private RepeatedMisses() {}

  static List<Finding> find(Trace trace) {
    List<Searches> all =
        Stream.concat(
                trace.loads().stream()
                    .filter(load -> load.outcome() == Outcome.NOT_FOUND)
                    .map(RepeatedMisses::searches),
                trace.occurrences(ResourceLookup.class).stream()
                    .filter(lookup -> lookup.fact().outcome() != LookupOutcome.FOUND)
                    .map(lookup -> searches(lookup, trace)))
            .toList();
    Map<List<Object>, Long> counts = new HashMap<>();
    all.forEach(some -> counts.merge(some.question(), some.count(), Long::sum));
    return Groups.of(
            all.stream().filter(some -> counts.getOrDefault(some.question(), 0L) >= MANY),
            Searches::sought)
        .flatMap(alike -> findings(alike, trace))
        .toList();
  }

  private static Searches searches(Load load) {
    return new Searches(
        Sought.CLASS,
        load.className(),
        load.loader().name(),
        load.loader().family(),
        Words.caller(load.requester()),
        load.thread().name(),
        load.count(),
        load.selfNanos());
  }

  private static Searches searches(Occurrence<ResourceLookup> at, Trace trace) {
    ResourceLookup lookup = at.fact();
    TracedLoader loader = trace.loader(lookup.loader().id());
    Sought sought =
        lookup.outcome().isOfService()
            ? Sought.SERVICE
            : lookup.outcome() == LookupOutcome.ALL_COPIES ? Sought.ALL_COPIES : Sought.RESOURCE;
    return new Searches(
        sought,
        lookup.resource(),
        lookup.loader().name(),
        loader == null ? lookup.loader().name() : loader.family(),
        Words.caller(lookup.requester()),
        Objects.requireNonNullElse(lookup.sampledThread(), at.thread().name()),
        lookup.count(),
        lookup.searchTime());
  }

  private static Stream<Finding> findings(List<Searches> repeated, Trace trace) {
    var misses =
        Groups.of(repeated.stream(), Searches::name)
            .map(RepeatedMisses::miss)
            .sorted(Groups.largestFirst(Miss::count));
    return Groups.of(misses, miss -> miss.callers().get(0))
        .map(alike -> finding(repeated.get(0).sought(), alike, trace));
  }

  private static Miss miss(List<Searches> all) {
    List<String> callers =
        Groups.of(all.stream(), Searches::caller)
            .sorted(Groups.largestFirst(same -> Groups.sum(same, Searches::count)))
            .map(same -> same.get(0).caller())
            .toList();
    return new Miss(
        all.get(0).name(),
        Groups.sum(all, Searches::count),
        Groups.sum(all, Searches::nanos),
        Finding.listed(callers),
        Finding.listed(Groups.distinct(all, Searches::loader)),
        Finding.listed(Groups.distinct(all, Searches::thread)));
  }

  private static Finding finding(Sought sought, List<Miss> alike, Trace trace) {
    Miss worst = alike.get(0);
    long count = Groups.sum(alike, Miss::count);
    long nanos = Groups.sum(alike, Miss::totalNanos);
    boolean costly = worst.count() >= COSTLY_COUNT || nanos >= COSTLY_NANOS;
    List<String> callers =
        alike.stream().flatMap(miss -> miss.callers().stream()).distinct().toList();
    String summary =
        "%s %s %s times, %sasked for by %s"
            .formatted(
                alike.size() == 1
                    ? worst.className() + " was"
                    : alike.size() + " " + sought.plural + " were",
                sought.verb,
                Words.number(count),
                sought == Sought.ALL_COPIES ? "" : "in " + Words.time(nanos) + ", ",
                Words.some(callers));
    var finding =
        Finding.of(FindingKind.REPEATED_MISS, costly ? Severity.WARNING : Severity.INFO, summary);
    for (Miss miss : alike) {
      finding
          .detail(
              "%s: %s times through %s, on %s"
                  .formatted(
                      miss.className(),
                      Words.number(miss.count()),
                      Words.some(Groups.distinct(miss.loaders(), trace::label)),
                      Words.some(miss.threads())))
          .loaders(miss.loaders())
          .threads(miss.threads());
    }
    List<String> names = Groups.distinct(alike, Miss::className);
    if (sought == Sought.CLASS) {
      finding.classes(names);
    } else {
      finding.culprits(names).evidence("resources", names);
      trace.occurrences(ResourceLookup.class).stream()
          .filter(
              first -> first.fact().hasStack() && first.fact().resource().equals(worst.className()))
          .filter(first -> worst.callers().get(0).equals(first.fact().requester()))
          .findFirst()
          .ifPresent(
              first ->
                  finding.at(
                      Blames.of(trace)
                          .at(
                              worst.className() + " was looked up",
                              first.stack(),
                              first.fact().requester())));
    }
    return finding
        .evidence("count", count)
        .evidence("totalNanos", nanos)
        .evidence("misses", alike)
        .advice(sought.advice);
  }
}
