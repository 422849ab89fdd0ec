package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.Words;
import clagent.format.event.ShadowedClass;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loaded classes of which the same path holds a different copy, by pair of jars. */
final class ShadowedClasses {
  private record Shadowed(
      String className,
      String loader,
      String source,
      String shadowedSource,
      @Nullable String requester,
      @Nullable String thread) {}

  private ShadowedClasses() {}

  static List<Finding> find(Trace trace) {
    var all = trace.facts(ShadowedClass.class).stream().map(event -> row(event, trace));
    Set<String> used = trace.defined().map(Definition::source).collect(Collectors.toSet());
    return Groups.of(all.distinct(), one -> List.of(one.source(), one.shadowedSource()))
        .sorted(Groups.largestFirst(List::size))
        .map(rows -> finding(rows, used))
        .toList();
  }

  private static Finding finding(List<Shadowed> rows, Set<String> used) {
    Shadowed first = rows.get(0);
    List<String> classes = Groups.distinct(rows, Shadowed::className);
    boolean sameName =
        Names.shortSource(first.source()).equals(Names.shortSource(first.shadowedSource()));
    var finding =
        Finding.of(
            FindingKind.SHADOWED_CLASS,
            Severity.WARNING,
            (sameName ? first.source() : Names.shortSource(first.source()))
                + " hides "
                + (classes.size() == 1
                    ? "a different " + first.className()
                    : "different copies of " + Words.count(classes.size(), "loaded class"))
                + " in "
                + (sameName ? first.shadowedSource() : Names.shortSource(first.shadowedSource())));
    finding.detail("loader " + first.loader() + " took " + first.source());
    finding.detail("and passed over " + first.shadowedSource());
    Groups.of(rows.stream(), Shadowed::className)
        .map(same -> same.get(0))
        .forEach(
            row ->
                finding.detail(
                    row.className()
                        + (row.thread() == null
                            ? ""
                            : ", asked for by "
                                + Words.caller(row.requester())
                                + " on thread "
                                + row.thread())));
    return finding
        .classes(classes)
        .loaders(Groups.distinct(rows, Shadowed::loader))
        .threads(rows.stream().map(Shadowed::thread).filter(Objects::nonNull).toList())
        .evidence("source", first.source())
        .evidence("shadowedSource", first.shadowedSource())
        .evidence("count", classes.size())
        .evidence("shadowed", rows)
        .advice(
            (used.contains(first.shadowedSource())
                    ? "The program loads classes from both. If they are two versions of one library, use one version throughout; if one bundles the other's classes, exclude or relocate them there"
                    : "Nothing was loaded from the hidden one in this run. If they are two versions of one library, keep the one that your code needs; otherwise exclude or relocate the bundled classes")
                + ". Code built against the hidden copy can fail with NoSuchMethodError.");
  }

  private static Shadowed row(ShadowedClass event, Trace trace) {
    String name = event.className();
    TracedClass loaded = trace.find(name, trace.loader(event.loader().id()));
    Load load = loaded == null ? null : loaded.load();
    return new Shadowed(
        name,
        event.loader().name(),
        event.source(),
        event.shadowedSource(),
        load == null ? null : load.requester(),
        load == null ? null : load.thread().name());
  }
}
