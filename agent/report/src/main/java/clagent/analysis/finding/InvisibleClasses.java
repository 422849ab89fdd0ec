package clagent.analysis.finding;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import clagent.analysis.error.Harm;
import clagent.analysis.error.TracedError;
import clagent.analysis.error.TracedErrors;
import clagent.analysis.finding.HandledErrors.Excuse;
import clagent.analysis.finding.HandledErrors.Handled;
import clagent.format.Cause;
import clagent.format.ErrorKind;
import clagent.format.Outcome;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class that was missed through one loader, while another that it cannot see defines it. */
final class InvisibleClasses {
  /** A search of several loaders in turn asks the next one well within this time. */
  private static final long FALLBACK_NANOS = 50_000_000;

  /** A redeployed class has a copy per loader; the latest few stand for them all. */
  private static final int MAX_COPIES = 64;

  /** The ways in which code refers to a class without initializing it. */
  private static final Set<Cause> RESOLVED =
      Set.of(Cause.SUPERTYPE, Cause.LINKING, Cause.TYPE_CHECK, Cause.CLASS_LITERAL, Cause.ARRAY);

  private record Hidden(
      Load miss, long count, TracedClass defined, Severity severity, @Nullable Excuse excuse) {}

  private record Miss(
      String className,
      long count,
      String thread,
      @Nullable String requester,
      List<String> delegationPath,
      String definedBy,
      @Nullable String source) {}

  private final Trace trace;
  private final TracedErrors errors;
  private final Map<String, List<Load>> successes;
  private final Map<String, List<TracedClass>> copies;
  private final Set<Question> answered = new HashSet<>();

  private InvisibleClasses(Trace trace) {
    this.trace = trace;
    this.errors = new TracedErrors(trace);
    Set<String> missed = misses().map(Load::className).collect(toSet());
    copies =
        trace.classes().stream()
            .filter(c -> missed.contains(c.name()) && c.definition() != null)
            .collect(groupingBy(TracedClass::name));
    successes =
        trace.loads().stream()
            .filter(load -> load.succeeded() && copies.containsKey(load.className()))
            .collect(groupingBy(Load::className));
    successes.values().forEach(loads -> loads.forEach(load -> answered.add(Question.of(load))));
  }

  static List<Finding> find(Trace trace) {
    var rule = new InvisibleClasses(trace);
    return Groups.of(
            rule.hidden().filter(h -> h.excuse() == null),
            h -> List.of(h.miss().loader().family(), h.defined().loader().family(), h.severity()))
        .map(rule::finding)
        .toList();
  }

  static Stream<Handled> handled(Trace trace) {
    return new InvisibleClasses(trace)
        .hidden()
        .flatMap(
            h ->
                Stream.ofNullable(h.excuse())
                    .map(
                        excuse ->
                            new Handled(
                                excuse,
                                h.miss().className(),
                                h.miss().className()
                                    + " was not found through "
                                    + h.miss().loader(),
                                h.defined().loader() + " has it")));
  }

  private Stream<Hidden> hidden() {
    return Groups.of(misses().filter(miss -> copies.containsKey(miss.className())), Question::of)
        .flatMap(this::explain);
  }

  private Stream<Load> misses() {
    return trace.loads().stream().filter(load -> load.outcome() == Outcome.NOT_FOUND);
  }

  private Stream<Hidden> explain(List<Load> misses) {
    Load miss = misses.get(0);
    if (answered.contains(Question.of(miss))) {
      return Stream.empty(); // Its path grew, or it made the class.
    }
    long last = misses.get(misses.size() - 1).start();
    List<TracedClass> all = copies.getOrDefault(miss.className(), List.of());
    return all.subList(Math.max(0, all.size() - MAX_COPIES), all.size()).stream()
        .filter(copy -> outOfSight(copy.loader(), miss, last))
        .filter(copy -> !copy.generated() || (all.size() == 1 && existed(copy, miss)))
        .limit(1)
        .map(copy -> judged(misses, copy));
  }

  /** A loader that came after the last miss, or had gone before the first, hid nothing. */
  private static boolean outOfSight(TracedLoader definer, Load miss, long lastMiss) {
    return definer != miss.loader()
        && !miss.delegation().consulted(definer)
        && definer.wasLiveWithin(miss.start(), lastMiss);
  }

  /** A generator looks for a name before it defines it, and may use it again in a new loader. */
  private static boolean existed(TracedClass generated, Load miss) {
    Definition definition = generated.definition();
    return definition != null && definition.start() < miss.start();
  }

  private Hidden judged(List<Load> misses, TracedClass copy) {
    Load miss = misses.get(0);
    Harm harm =
        errors
            .about(miss.className(), ErrorKind.MISSING_CLASS)
            .filter(
                error ->
                    error.made().loader() == null
                        || error.made().loader().id() == miss.loader().id())
            .map(TracedError::harm)
            .reduce(Harm::or)
            .orElse(null);
    Excuse excuse =
        harm != null
            ? (harm == Harm.NONE ? Excuse.PROBE : null)
            : misses.stream().allMatch(this::wasAnswered)
                ? Excuse.ANSWERED
                : isOwnProbe(miss, copy) ? Excuse.PROBE : null;
    return new Hidden(
        miss,
        Groups.sum(misses, Load::count),
        copy,
        harm == null ? Severity.WARNING : Severity.of(harm),
        excuse);
  }

  /** Whether the code that missed a class went on to get it from another loader. */
  private boolean wasAnswered(Load miss) {
    String caller = Names.classOfRequester(miss.requester());
    return miss.folded() // The single requests before it speak for it.
        || successes.getOrDefault(miss.className(), List.of()).stream()
            .anyMatch(
                found ->
                    isFallback(miss, found)
                        || (caller != null
                            && caller.equals(Names.classOfRequester(found.requester()))
                            && found.folded()));
  }

  private static boolean isFallback(Load miss, Load found) {
    return !found.folded()
        && found.thread().equals(miss.thread())
        && found.start() > miss.start()
        && found.start() - miss.end() < FALLBACK_NANOS;
  }

  /** A plugin that asks its own loader for an optional class, which another plugin has. */
  private boolean isOwnProbe(Load miss, TracedClass copy) {
    String caller = Names.classOfRequester(miss.requester());
    return (miss.cause() == Cause.REFLECTION || miss.cause() == Cause.EXPLICIT_LOAD)
        && caller != null
        && trace.find(caller, miss.loader()) != null
        && !copy.loader().descendsFrom(miss.loader());
  }

  private Finding finding(List<Hidden> alike) {
    Hidden first = alike.get(0);
    TracedLoader asked = first.miss().loader();
    TracedLoader definer = first.defined().loader();
    String askedName = asked.toldFrom(definer.name());
    String definerName = definer.toldFrom(asked.name());
    List<String> names = Groups.distinct(alike, hidden -> hidden.miss().className());
    String relation = definer.descendsFrom(asked) ? "its descendant " : "";
    String summary =
        "%s not found through %s, which cannot see %s%s, where %s defined"
            .formatted(
                names.size() == 1
                    ? names.get(0) + " was"
                    : Words.count(names.size(), "class") + " were",
                askedName,
                relation,
                definerName,
                names.size() == 1 ? "it is" : "they are");
    var finding = Finding.of(FindingKind.INVISIBLE_CLASS, first.severity(), summary);
    List<Miss> rows = alike.stream().limit(Finding.MAX_LISTED).map(InvisibleClasses::row).toList();
    for (Miss row : rows) {
      finding.detail(
          "%s asked for %s on thread %s, through %s; it is in %s"
              .formatted(
                  Words.caller(row.requester()),
                  row.className(),
                  row.thread(),
                  Names.path(row.delegationPath(), trace::label),
                  row.source()));
    }
    return finding
        .classes(names)
        .loaders(Groups.distinct(alike, hidden -> hidden.miss().loader().name()))
        .loaders(Groups.distinct(alike, hidden -> hidden.defined().loader().name()))
        .threads(Groups.distinct(alike, hidden -> hidden.miss().thread().name()))
        .evidence("count", Groups.sum(alike, Hidden::count))
        .evidence("misses", rows)
        .edge("thread " + first.miss().thread().name(), asked.name(), "asked")
        .edge(asked.name(), names.get(0), "cannot see")
        .edge(definer.name(), names.get(0), "defines")
        .advice(advice(first.miss(), askedName, definerName));
  }

  /** For a class that code refers to, the JVM chooses the loader, so no other can be asked. */
  private static String advice(Load miss, String asked, String definer) {
    return miss.cause().scenario() == 1 || RESOLVED.contains(miss.cause())
        ? "Make the class visible to %s: put its jar on that path or a parent's, or import it from %s."
            .formatted(asked, definer)
        : "Ask %s instead (pass it in, or set it as the thread's context loader around the call), or make the class visible to %s."
            .formatted(definer, asked);
  }

  private static Miss row(Hidden hidden) {
    Load miss = hidden.miss();
    return new Miss(
        miss.className(),
        hidden.count(),
        miss.thread().name(),
        miss.requester(),
        miss.delegation().names(),
        hidden.defined().loader().name(),
        hidden.defined().source());
  }
}
