package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import clagent.analysis.finding.Retirements.Retirement;
import clagent.format.Tally;
import clagent.format.event.Occurrence;
import clagent.format.event.SurvivingLoader;
import clagent.format.event.Unloading;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Closed or superseded loaders that a full collection did not free, by where they were made. */
final class LoaderLeaks {
  /** One survivor may be a cache's last entry; this many, all closed, is a leak that grows. */
  private static final int GROWING = 3;

  private record Survivor(
      String loader,
      long loaderId,
      @Nullable String supersededBy,
      int collectionsSurvived,
      int classCount,
      long bytes) {}

  private final UnloadingCollections collections;
  private final Map<TracedLoader, List<Definition>> held = new HashMap<>();
  private final Map<TracedLoader, SurvivingLoader> listed = new HashMap<>();

  private LoaderLeaks(Trace trace) {
    collections = UnloadingCollections.in(trace);
  }

  static List<Finding> find(Trace trace) {
    var rule = new LoaderLeaks(trace);
    if (rule.collections.since(0) == 0) {
      return List.of();
    }
    // Where events were dropped, the news that a loader was collected may be among them.
    List<Retirement> survivors =
        trace.total(Tally.DROPPED_EVENTS.name()) > 0
            ? rule.lastListed(trace)
            : rule.neverCollected(trace);
    survivors.forEach(retired -> rule.held.put(retired.loader(), new ArrayList<>()));
    for (Definition definition : trace.definitions()) {
      List<Definition> classes = rule.held.get(definition.loader());
      if (classes != null && definition.failure() == null) {
        classes.add(definition);
      }
    }
    return Groups.of(
            survivors.stream(),
            retired ->
                Arrays.asList(
                    retired.loader().className(),
                    retired.loader().createdBy(),
                    retired.successor() == null))
        .sorted(Groups.largestFirst(List::size))
        .map(rule::finding)
        .toList();
  }

  private List<Retirement> neverCollected(Trace trace) {
    return Retirements.in(trace).stream()
        .filter(retired -> retired.loader().collected() == TracedLoader.NEVER)
        .filter(retired -> collections.since(retired.time()) > 0)
        .toList();
  }

  /** The closed loaders that the agent listed after the last unloading collection. */
  private List<Retirement> lastListed(Trace trace) {
    List<Occurrence<Unloading>> unloadings = trace.occurrences(Unloading.class);
    if (unloadings.isEmpty()) {
      return neverCollected(trace);
    } // The first format, which stopped judging in time.
    long since = unloadings.get(unloadings.size() - 1).start();
    List<Retirement> survivors = new ArrayList<>();
    for (Occurrence<SurvivingLoader> seen : trace.occurrences(SurvivingLoader.class)) {
      TracedLoader loader = trace.loader(seen.fact().loader().id());
      if (seen.start() >= since && loader != null) {
        listed.put(loader, seen.fact());
        survivors.add(new Retirement(loader, since, null));
      }
    }
    return survivors;
  }

  private Finding finding(List<Retirement> alike) {
    TracedLoader first = alike.get(0).loader();
    boolean closed = alike.get(0).successor() == null;
    List<Survivor> survivors = alike.stream().map(this::survivor).toList();
    List<Definition> classes = alike.stream().flatMap(r -> heldBy(r.loader()).stream()).toList();
    List<String> names = Groups.distinct(classes, Definition::className);
    long classCount = Groups.sum(survivors, Survivor::classCount);
    long bytes = Groups.sum(survivors, Survivor::bytes);
    boolean growing =
        closed && survivors.stream().filter(s -> s.classCount() > 0).count() >= GROWING;
    String summary =
        "%s, created by %s, survived a full collection: %s"
            .formatted(
                Words.count(alike.size(), closed ? "closed loader" : "superseded loader"),
                Words.caller(first.createdBy()),
                Words.some(Groups.distinct(alike, retired -> retired.loader().toString())));
    // That a loader was superseded is inferred; a single one may have been kept on purpose.
    Severity severity =
        growing ? Severity.ERROR : closed || alike.size() > 1 ? Severity.WARNING : Severity.INFO;
    return Finding.of(FindingKind.LOADER_LEAK, severity, summary)
        .detail(
            "%s kept alive (%s of class files)%s"
                .formatted(
                    Words.count(classCount, "class"),
                    Words.bytes(bytes),
                    names.isEmpty() ? "" : ": " + Words.some(names)))
        .detail(
            "the first, a %s, survived %s after %s"
                .formatted(
                    first.className(),
                    Words.count(survivors.get(0).collectionsSurvived(), "collection"),
                    closed ? "it was closed" : "a like one loaded the same class"))
        .classes(names)
        .culprits(List.of(first.className() + " created by " + Words.caller(first.createdBy())))
        .loaders(Groups.distinct(survivors, Survivor::loader))
        .threads(Groups.distinct(classes, definition -> definition.thread().name()))
        .evidence("count", alike.size())
        .evidence("createdBy", first.createdBy())
        .evidence("loaderClass", first.className())
        .evidence("classCount", classCount)
        .evidence("bytes", bytes)
        .evidence("survivors", survivors)
        .advice(
            "Find the path from a GC root to one of them in a heap dump: look for a thread it"
                + " started, a ThreadLocal value, a context loader, or a static cache or registry.");
  }

  private List<Definition> heldBy(TracedLoader loader) {
    return held.getOrDefault(loader, List.of());
  }

  private Survivor survivor(Retirement retired) {
    TracedLoader loader = retired.loader();
    SurvivingLoader said = listed.get(loader);
    if (said != null) {
      return new Survivor(
          loader.name(), loader.id(), null, said.collections(), said.classCount(), said.bytes());
    }
    return new Survivor(
        loader.name(),
        loader.id(),
        retired.successor() == null ? null : retired.successor().name(),
        collections.since(retired.time()),
        heldBy(loader).size(),
        Groups.sum(heldBy(loader), Definition::size));
  }
}
