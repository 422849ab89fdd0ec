package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import clagent.analysis.blame.Blames;
import clagent.format.SourceKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A call site that keeps making classes: new ones, or the same ones in ever new loaders. */
final class ClassChurn {
  private static final int MANY = 200;
  private static final int COSTLY = 1000;
  private static final int SAMPLED_NAMES = 1000;

  /** The classes made for one caller; the site is the code, perhaps a library's, that made most. */
  private record Churn(String caller, String site, List<Definition> made) {
    Churn plus(Churn other) {
      return new Churn(
          caller,
          other.made.size() > made.size() ? other.site : site,
          Stream.concat(made.stream(), other.made.stream()).toList());
    }
  }

  private ClassChurn() {}

  static List<Finding> find(Trace trace) {
    Map<String, List<Definition>> bySite = new LinkedHashMap<>();
    trace
        .defined()
        .filter(d -> !d.requested() && d.requester() != null && !d.isMethodHandleCode())
        .forEach(d -> bySite.computeIfAbsent(d.requester(), site -> new ArrayList<>()).add(d));
    bySite.forEach(ClassChurn::dropOwnLambdas);
    // Ordinary classes are also requested from one site by the thousand, each by its own name.
    Groups.of(trace.defined().filter(Definition::requested), ClassChurn::pattern)
        .filter(alike -> alike.size() >= MANY)
        .flatMap(List::stream)
        .forEach(d -> bySite.computeIfAbsent(site(d, trace), site -> new ArrayList<>()).add(d));
    Blames blames = Blames.of(trace);
    Map<String, Churn> byCaller = new LinkedHashMap<>();
    bySite.values().removeIf(made -> made.size() < MANY);
    bySite.forEach(
        (site, made) ->
            byOwnLine(site, made, blames)
                .forEach(
                    (caller, some) ->
                        byCaller.merge(caller, new Churn(caller, site, some), Churn::plus)));
    return byCaller.values().stream()
        .filter(churn -> churn.made().size() >= MANY)
        .sorted(Groups.largestFirst(churn -> churn.made().size()))
        .map(churn -> finding(churn, blames))
        .toList();
  }

  /**
   * A library makes classes for its caller, so the user's line is blamed wherever it alone accounts
   * for many. Going by that line from the start would add up all that a framework does under main.
   */
  private static Map<String, List<Definition>> byOwnLine(
      String site, List<Definition> made, Blames blames) {
    Map<String, List<Definition>> byLine = new LinkedHashMap<>();
    Function<Definition, String> caller =
        each ->
            blames.isOwn(site) ? site : Objects.requireNonNullElse(blames.route(each).own(), site);
    Groups.of(made.stream(), caller)
        .forEach(
            same ->
                byLine
                    .computeIfAbsent(
                        same.size() >= MANY ? caller.apply(same.get(0)) : site,
                        line -> new ArrayList<>())
                    .addAll(same));
    return byLine;
  }

  /**
   * A lambda on the line, such as a proxy's handler, is linked once and is no part of the churn.
   */
  private static void dropOwnLambdas(String site, List<Definition> made) {
    String lambda = Names.classOfRequester(site) + "$$Lambda";
    Predicate<Definition> own = definition -> definition.className().startsWith(lambda);
    if (made.stream().filter(own).count() < MANY) {
      made.removeIf(own);
    }
  }

  private static String pattern(Definition definition) {
    return definition.sourceKind() == SourceKind.GENERATED
        ? Names.stem(definition.className())
        : definition.className();
  }

  /** Who made the throwaway loader, or else who keeps asking a lasting one. */
  private static String site(Definition requested, Trace trace) {
    TracedClass defined = trace.find(requested.className(), requested.loader());
    boolean renamed = !pattern(requested).equals(requested.className());
    return Words.caller(
        renamed && defined != null ? defined.requester() : requested.loader().createdBy());
  }

  private static String describe(List<TracedLoader> alike) {
    return alike.size() == 1
        ? "loader " + alike.get(0)
        : Words.count(alike.size(), "loader") + " such as " + alike.get(0);
  }

  private static Finding finding(Churn churn, Blames blames) {
    List<Definition> same = churn.made();
    String caller = churn.caller();
    int step = Math.max(1, same.size() / SAMPLED_NAMES);
    Stream<String> sample =
        IntStream.range(0, same.size() / step)
            .mapToObj(i -> Names.stem(same.get(i * step).className()));
    List<String> stems =
        Groups.of(sample, stem -> stem)
            .sorted(Groups.largestFirst(List::size))
            .map(all -> all.get(0))
            .toList();
    List<List<TracedLoader>> likeLoaders =
        Groups.of(
                same.stream().map(Definition::loader).distinct(),
                loader -> Objects.requireNonNullElse(loader.className(), loader.family()))
            .sorted(Groups.largestFirst(List::size))
            .toList();
    List<TracedLoader> loaders = likeLoaders.stream().flatMap(List::stream).toList();
    long unloaded = same.stream().filter(d -> d.loader().collected() != TracedLoader.NEVER).count();
    long bytes = Groups.sum(same, Definition::size);
    var starts = same.stream().mapToLong(Definition::start).summaryStatistics();
    long nanos = starts.getMax() - starts.getMin();
    // A hidden class can be unloaded while its loader lives.
    boolean knowable = same.stream().noneMatch(Definition::hidden);
    return Finding.of(
            FindingKind.CLASS_CHURN,
            same.size() >= COSTLY ? Severity.WARNING : Severity.INFO,
            "%s made %s in %s, named %s"
                .formatted(
                    caller,
                    Words.count(same.size(), "class"),
                    Words.time(nanos),
                    Words.some(stems)))
        .detail(
            "%s in %s%s"
                .formatted(
                    Words.bytes(bytes),
                    Words.some(likeLoaders.stream().map(ClassChurn::describe).toList()),
                    knowable ? "; " + Words.number(unloaded) + " unloaded" : ""))
        .classes(stems)
        .culprits(List.of(churn.site()))
        .at(blames.at(same.get(same.size() - 1)))
        .loaders(Groups.distinct(loaders, TracedLoader::name))
        .threads(Groups.distinct(same, definition -> definition.thread().name()))
        .evidence("site", churn.site())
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
