package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.ListedLoader;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.format.event.InitStall;
import clagent.format.event.InitWait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The findings of a JVM that has no recording. Its list of loaders shows neither harm nor what is
 * garbage, so what comes from that is INFO.
 */
public final class GlanceFindings {
  /** Two like loaders are a redeploy that the collector has yet to finish. */
  private static final int PILE = 3;

  private static final int CHURN = 200;

  /** Generators number their classes in each loader afresh. */
  private static final Pattern GENERATED =
      Pattern.compile("/0x|\\$\\$|(Proxy|Accessor|Script)\\d+$");

  private record Duplicate(String className, ListedLoader own, ListedLoader other) {}

  private GlanceFindings() {}

  /** Worst first. */
  public static List<Finding> in(
      List<InitWait> waits, List<InitStall> stalls, List<ListedLoader> loaders) {
    return Stream.of(
            new Hangs(waits, stalls, Trace.empty()).findings().stream(),
            piles(loaders),
            duplicates(loaders))
        .flatMap(findings -> findings)
        .sorted(Findings.WORST_FIRST)
        .toList();
  }

  private static Stream<Finding> duplicates(List<ListedLoader> loaders) {
    Stream<Duplicate> all =
        loaders.stream()
            .flatMap(
                own ->
                    own.classNames.stream().flatMap(name -> Stream.ofNullable(above(own, name))));
    return Groups.of(all, one -> List.of(one.own().likeness(), one.other().likeness()))
        .sorted(Groups.largestFirst(List::size))
        .map(GlanceFindings::duplicated);
  }

  private static @Nullable Duplicate above(ListedLoader own, String name) {
    for (ListedLoader up = own.parent; up != null; up = up.parent) {
      if (up.classNames.contains(name) && !GENERATED.matcher(name).find()) {
        return new Duplicate(name, own, up);
      }
    }
    return null;
  }

  private static Finding duplicated(List<Duplicate> alike) {
    List<String> names = Groups.distinct(alike, Duplicate::className);
    String own = alike.get(0).own().toString();
    String other = alike.get(0).other().toString();
    return Finding.of(
            FindingKind.DUPLICATE_CLASS,
            Severity.INFO,
            "%s and its ancestor %s both define %s".formatted(own, other, Words.some(names)))
        .classes(names)
        .loaders(List.of(own, other))
        .evidence("count", names.size())
        .edge(own, names.get(0), "defines")
        .edge(other, names.get(0), "defines")
        .advice(
            "A cast from one copy to the other fails: keep one copy of each class whose objects"
                + " pass between these loaders. Attaching shows the jar of each.");
  }

  /** The JDK makes a loader for each reflective accessor, and the agent has some of its own. */
  private static Stream<Finding> piles(List<ListedLoader> loaders) {
    var ofProgram =
        loaders.stream()
            .filter(one -> !one.className.startsWith("jdk.internal."))
            .filter(one -> !one.className.startsWith("clagent."));
    return Groups.of(ofProgram, ListedLoader::likeness)
        .filter(alike -> alike.size() >= PILE)
        .sorted(Groups.largestFirst(alike -> Groups.sum(alike, one -> one.metaspaceBytes)))
        .flatMap(alike -> Stream.ofNullable(pile(alike)));
  }

  /**
   * Like loaders with classes of their own, such as bundles, are no pile unless they are very many.
   */
  private static @Nullable Finding pile(List<ListedLoader> alike) {
    Map<String, Integer> copies = new HashMap<>();
    alike.forEach(one -> one.classNames.forEach(name -> copies.merge(name, 1, Integer::sum)));
    List<String> repeated =
        copies.keySet().stream()
            .filter(name -> copies.getOrDefault(name, 0) >= PILE)
            .sorted()
            .toList();
    List<ListedLoader> same =
        alike.stream().filter(one -> 2 * sharedBy(one, copies) > one.classNames.size()).toList();
    boolean copied = same.size() >= PILE;
    if (!copied && alike.size() < CHURN) {
      return null;
    }
    List<ListedLoader> pile = copied ? same : alike;
    long bytes = Groups.sum(pile, one -> one.metaspaceBytes);
    return Finding.of(
            copied ? FindingKind.LOADER_LEAK : FindingKind.CLASS_CHURN,
            Severity.INFO,
            "%s like %s hold %s of metaspace%s; report --heap tells whether they are leaked"
                .formatted(
                    Words.count(pile.size(), "loader"),
                    pile.get(0),
                    Words.bytes(bytes),
                    copied ? ", with the same classes, such as " + repeated.get(0) : ""))
        .classes(repeated)
        .loaders(Groups.distinct(pile, one -> one.name))
        .culprits(List.of(pile.get(0).family()))
        .evidence("loaderCount", pile.size())
        .evidence("metaspaceBytes", bytes)
        .advice("They may be in use, or garbage that is not yet collected: look with --heap.");
  }

  /** A hidden class has a name of its own in each loader. */
  private static long sharedBy(ListedLoader loader, Map<String, Integer> copies) {
    long shared =
        loader.classNames.stream().filter(name -> copies.getOrDefault(name, 0) >= PILE).count();
    return shared == 0
        ? 0
        : shared + loader.classNames.stream().filter(name -> name.contains("/0x")).count();
  }
}
