package clagent.analysis.finding;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import clagent.analysis.Definition;
import clagent.analysis.Load;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import clagent.analysis.UnfinishedInit;
import clagent.analysis.blame.Blame;
import clagent.analysis.blame.Blames;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the user's own frame to each finding whose rule named no event: that of the most telling
 * thing that happened to its first class. The blame says which event it is of.
 */
final class FindingSites {
  private final Blames blames;
  private final Map<String, List<Load>> failedLoads;
  private final Map<String, List<Definition>> failedDefinitions;
  private final Map<String, List<TracedClass>> classes;

  private FindingSites(Trace trace, Set<String> names) {
    blames = Blames.of(trace);
    failedLoads =
        trace.loads().stream()
            .filter(load -> !load.succeeded() && names.contains(load.className()))
            .collect(groupingBy(Load::className));
    failedDefinitions =
        trace.definitions().stream()
            .filter(each -> each.failure() != null && names.contains(each.className()))
            .collect(groupingBy(Definition::className));
    classes =
        trace.classes().stream()
            .filter(traced -> names.contains(traced.name()))
            .collect(groupingBy(TracedClass::name));
  }

  static List<Finding> addTo(List<Finding> findings, Trace trace) {
    var sites =
        new FindingSites(
            trace, findings.stream().flatMap(f -> f.classes().stream().limit(1)).collect(toSet()));
    return findings.stream()
        .map(one -> one.blame() != null || one.classes().isEmpty() ? one : one.at(sites.of(one)))
        .toList();
  }

  /** A failure comes first, then the initializer, and then the load. */
  private @Nullable Blame of(Finding finding) {
    String name = finding.classes().get(0);
    List<TracedClass> copies =
        classes.getOrDefault(name, List.of()).stream()
            .filter(copy -> concerns(finding, copy.loader()))
            .toList();
    boolean aboutInitializers = finding.kind().name().contains("INIT");
    Stream<Blame> failures =
        Stream.concat(
            failedLoads.getOrDefault(name, List.of()).stream()
                .filter(
                    load ->
                        load.delegation().hops().stream()
                            .anyMatch(hop -> concerns(finding, hop.loader())))
                .filter(load -> concerns(finding, load))
                .limit(1)
                .map(blames::at),
            failedDefinitions.getOrDefault(name, List.of()).stream()
                .filter(definition -> concerns(finding, definition.loader()))
                .limit(1)
                .map(blames::at));
    Stream<Blame> first = aboutInitializers ? copies.stream().map(this::ofInitializer) : failures;
    return Stream.concat(first, copies.stream().map(this::ofArrival))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private @Nullable Blame ofInitializer(TracedClass traced) {
    UnfinishedInit unfinished = traced.unfinished();
    if (traced.init() != null) {
      return blames.at(traced.init());
    } else if (unfinished == null) {
      return null;
    }
    // An initializer's stack is recorded when it ends.
    Blame begun =
        blames.at(traced.name() + " began to initialize", List.of(), unfinished.requester());
    return begun.own() == null ? null : begun;
  }

  private @Nullable Blame ofArrival(TracedClass traced) {
    Definition definition = traced.definition();
    Load load = traced.load();
    return definition != null ? blames.at(definition) : load == null ? null : blames.at(load);
  }

  private static boolean concerns(Finding finding, TracedLoader loader) {
    return finding.loaders().isEmpty() || finding.loaders().contains(loader.name());
  }

  private static boolean concerns(Finding finding, Span span) {
    return finding.threads().isEmpty() || finding.threads().contains(span.thread().name());
  }
}
