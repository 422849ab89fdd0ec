package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Loader;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.Words;
import clagent.count.SourceKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A call site that keeps making classes: new ones, or the same ones in ever new loaders. */
final class ClassChurn {
  private static final int MANY = 200;
  private static final int COSTLY = 1000;

  private ClassChurn() {}

  static List<Finding> find(Trace trace) {
    Map<String, Integer> copies = new HashMap<>();
    made(trace)
        .filter(Definition::requested)
        .forEach(definition -> copies.merge(pattern(definition), 1, Integer::sum));
    // Ordinary classes also come from one call site by the thousand, each under its own name.
    var churned =
        made(trace).filter(d -> !d.requested() || copies.getOrDefault(pattern(d), 0) >= MANY);
    return Groups.of(churned, definition -> site(definition, trace))
        .filter(same -> same.size() >= MANY)
        .sorted(Groups.largestFirst(List::size))
        .map(same -> finding(same, trace))
        .toList();
  }

  private static Stream<Definition> made(Trace trace) {
    return trace
        .defined()
        .filter(d -> d.requested() || (d.requester() != null && !d.isMethodHandleCode()));
  }

  private static String pattern(Definition definition) {
    return definition.sourceKind() == SourceKind.GENERATED
        ? Names.stem(definition.className())
        : definition.className();
  }

  private static String site(Definition definition, Trace trace) {
    if (!definition.requested()) {
      return Words.caller(definition.requester());
    }
    TracedClass defined = trace.find(definition.className(), definition.loader());
    boolean renamed = !pattern(definition).equals(definition.className());
    return Words.caller(
        renamed && defined != null ? defined.requester() : definition.loader().createdBy());
  }

  private static Finding finding(List<Definition> same, Trace trace) {
    String site = site(same.get(0), trace);
    List<String> stems =
        Groups.of(same.stream(), definition -> Names.stem(definition.className()))
            .sorted(Groups.largestFirst(List::size))
            .map(alike -> Names.stem(alike.get(0).className()))
            .toList();
    List<Loader> loaders = same.stream().map(Definition::loader).distinct().toList();
    long unloaded = same.stream().filter(d -> d.loader().collected() != Loader.NEVER).count();
    long bytes = Groups.sum(same, Definition::size);
    long nanos = same.get(same.size() - 1).start() - same.get(0).start();
    // A hidden class can be unloaded while its loader lives.
    boolean knowable = same.stream().noneMatch(Definition::hidden);
    return Finding.of(
            Kind.CLASS_CHURN,
            same.size() >= COSTLY ? Severity.WARNING : Severity.INFO,
            "%s made %s in %s, named %s"
                .formatted(
                    site, Words.count(same.size(), "class"), Words.time(nanos), Words.some(stems)))
        .detail(
            "%s in %s%s"
                .formatted(
                    Words.bytes(bytes),
                    loaders.size() == 1
                        ? "loader " + loaders.get(0)
                        : Words.count(loaders.size(), "loader") + " such as " + loaders.get(0),
                    knowable ? "; " + Words.number(unloaded) + " unloaded" : ""))
        .classes(stems)
        .loaders(Groups.distinct(loaders, Loader::name))
        .threads(Groups.distinct(same, definition -> definition.thread().name()))
        .evidence("site", site)
        .evidence("count", same.size())
        .evidence("example", same.get(0).className())
        .evidence("bytes", bytes)
        .evidence("loaderCount", loaders.size())
        .evidence("unloaded", knowable ? unloaded : null)
        .evidence("periodNanos", nanos)
        .advice(
            "Make each class once and reuse it (cache the proxy, compiled script or loader): a"
                + " class holds metaspace until its loader is collected.");
  }
}
