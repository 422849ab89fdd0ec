package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Delegation;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import clagent.analysis.error.Harm;
import clagent.analysis.error.TracedErrors;
import clagent.format.ErrorKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One name defined by a loader and by another whose classes it uses: an ancestor, or one that it
 * was seen to delegate to. Objects of the two cannot be cast to each other.
 */
final class DuplicateClasses {
  private enum Bytes {
    IDENTICAL,
    DIFFERENT,
    UNKNOWN
  }

  private record Pair(TracedClass own, TracedClass other) {}

  private record Copy(
      String loader, String source, @Nullable String requester, String thread, int size) {}

  private record Duplicate(String className, Bytes bytes, boolean skipped, List<Copy> copies) {}

  private DuplicateClasses() {}

  static List<Finding> find(Trace trace) {
    Map<TracedLoader, Set<TracedLoader>> suppliers = new HashMap<>();
    for (Load load : trace.loads()) {
      if (load.definer() != null && load.definer() != load.loader()) {
        suppliers.computeIfAbsent(load.loader(), none -> new LinkedHashSet<>()).add(load.definer());
      }
    }
    List<Pair> pairs = new ArrayList<>();
    for (TracedLoader loader : trace.loaders()) {
      Set<TracedLoader> related = new LinkedHashSet<>(loader.ancestors());
      related.addAll(suppliers.getOrDefault(loader, Set.of()));
      for (TracedClass own : loader.classes()) {
        for (TracedLoader relative : related) {
          TracedClass other = trace.find(own.name(), relative);
          if (other != null && clash(own, other) && !mirrored(own, other, suppliers)) {
            pairs.add(new Pair(own, other));
            break;
          }
        }
      }
    }
    var errors = new TracedErrors(trace);
    Set<String> miscast = new HashSet<>();
    errors
        .of(ErrorKind.FAILED_CAST)
        .filter(error -> error.harm() != Harm.NONE)
        .forEach(error -> miscast.add(error.made().className()));
    return Groups.of(
            pairs.stream(),
            pair -> List.of(pair.own().loader().family(), pair.other().loader().family()))
        .sorted(Groups.largestFirst(List::size))
        .map(alike -> finding(alike, miscast))
        .toList();
  }

  /** Generators name their classes per loader, so two generated ones clash only as true copies. */
  private static boolean clash(TracedClass own, TracedClass other) {
    if (own.definition() == null || other.definition() == null) {
      return false;
    }
    return !(own.generated() && other.generated())
        || (bytes(own, other) == Bytes.IDENTICAL && Names.stem(own.name()).equals(own.name()));
  }

  /** Two loaders that use each other's classes make one pair, not two. */
  private static boolean mirrored(
      TracedClass own, TracedClass other, Map<TracedLoader, Set<TracedLoader>> suppliers) {
    return own.loader().id() < other.loader().id()
        && (other.loader().descendsFrom(own.loader())
            || suppliers.getOrDefault(other.loader(), Set.of()).contains(own.loader()));
  }

  /**
   * Child-first loaders have their own copies on purpose; only a failed cast shows that two met.
   */
  private static Finding finding(List<Pair> pairs, Set<String> miscast) {
    TracedLoader own = pairs.get(0).own().loader();
    TracedLoader other = pairs.get(0).other().loader();
    List<Duplicate> duplicates =
        Groups.of(pairs.stream(), pair -> pair.own().name())
            .map(same -> duplicate(same.get(0)))
            .sorted(
                Groups.largestFirst(
                    duplicate ->
                        miscast.contains(duplicate.className())
                            ? 2
                            : duplicate.bytes() == Bytes.DIFFERENT ? 1 : 0))
            .toList();
    List<String> names = Groups.distinct(duplicates, Duplicate::className);
    long differing = duplicates.stream().filter(d -> d.bytes() == Bytes.DIFFERENT).count();
    boolean skipped = duplicates.stream().anyMatch(Duplicate::skipped);
    String relation =
        own.parent() == other ? "parent" : own.descendsFrom(other) ? "ancestor" : "sibling";
    String summary =
        "%s defined both by %s and by its %s %s%s"
            .formatted(
                names.size() == 1
                    ? names.get(0) + " is"
                    : Words.count(names.size(), "class") + " are",
                own,
                relation,
                other,
                skipped ? ", which it did not ask first" : "");
    boolean harmed = miscast.contains(names.get(0));
    var finding =
        Finding.of(
            FindingKind.DUPLICATE_CLASS,
            harmed ? Severity.WARNING : Severity.INFO,
            summary + (harmed ? "; a cast between the copies failed" : ""));
    duplicates.forEach(duplicate -> finding.detail(describe(duplicate)));
    for (Pair pair : pairs) {
      finding.loaders(List.of(pair.own().loader().name(), pair.other().loader().name()));
    }
    duplicates.forEach(each -> finding.threads(Groups.distinct(each.copies(), Copy::thread)));
    return finding
        .classes(names)
        .evidence("count", names.size())
        .evidence("differing", differing)
        .evidence("relation", relation)
        .evidence("skippedBy", skipped ? own.name() : null)
        .evidence("duplicates", duplicates)
        .edge(own.name(), other.name(), skipped ? "skipped its " + relation : relation)
        .edge(own.name(), names.get(0), "defines")
        .edge(other.name(), names.get(0), "defines")
        .advice(
            (harmed ? "Keep" : "No harm was seen. If that changes, keep")
                + " one copy of each class whose objects pass between these loaders, in "
                + other
                + ", or have "
                + own
                + " delegate for it: a cast from one copy to the other fails.");
  }

  private static Bytes bytes(TracedClass one, TracedClass another) {
    long own = definition(one).checksum();
    long other = definition(another).checksum();
    return own == 0 || other == 0
        ? Bytes.UNKNOWN
        : own == other ? Bytes.IDENTICAL : Bytes.DIFFERENT;
  }

  private static Duplicate duplicate(Pair pair) {
    Bytes bytes = bytes(pair.own(), pair.other());
    Load request = pair.own().load();
    Delegation asked = request == null ? null : request.delegation();
    boolean skipped =
        pair.own().generated() || (asked != null && !asked.consulted(pair.other().loader()));
    return new Duplicate(
        pair.own().name(), bytes, skipped, List.of(copy(pair.own()), copy(pair.other())));
  }

  private static Definition definition(TracedClass defined) {
    return Objects.requireNonNull(defined.definition());
  }

  private static Copy copy(TracedClass defined) {
    Definition definition = definition(defined);
    return new Copy(
        defined.loader().name(),
        definition.source(),
        defined.requester(),
        definition.thread().name(),
        definition.size());
  }

  private static String describe(Duplicate duplicate) {
    List<String> copies = new ArrayList<>();
    for (Copy copy : duplicate.copies()) {
      copies.add(
          "in %s (%s) for %s"
              .formatted(
                  Names.shortLoader(copy.loader()),
                  Names.shortSource(copy.source()),
                  Words.caller(copy.requester())));
    }
    String bytes =
        switch (duplicate.bytes()) {
          case IDENTICAL -> ", identical bytes";
          case DIFFERENT -> ", different bytes";
          case UNKNOWN -> "";
        };
    return duplicate.className() + bytes + ": " + String.join("; ", copies);
  }
}
