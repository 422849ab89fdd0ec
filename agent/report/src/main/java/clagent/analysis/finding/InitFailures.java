package clagent.analysis.finding;

import clagent.analysis.Failure;
import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.error.Harm;
import clagent.analysis.error.TracedError;
import clagent.analysis.error.TracedErrors;
import clagent.analysis.finding.HandledErrors.Excuse;
import clagent.analysis.finding.HandledErrors.Handled;
import clagent.format.Absence;
import clagent.format.Cause;
import clagent.format.ErrorKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first failure of an initializer, and the classes that failed because of it. */
final class InitFailures {
  private static final String FAILED_EARLIER =
      "java.lang.NoClassDefFoundError: Could not initialize class ";

  /** A first failure, and for each class that it took down, the class through which it did. */
  private record Outbreak(Init first, Failure failure, Map<String, String> victims) {}

  private final Trace trace;
  private final TracedErrors errors;
  private final List<Outbreak> outbreaks = new ArrayList<>();
  private final Map<String, Outbreak> byClass = new HashMap<>();
  private final IdentityHashMap<Span, List<Init>> failedInside = new IdentityHashMap<>();

  private InitFailures(Trace trace) {
    this.trace = trace;
    this.errors = new TracedErrors(trace);
  }

  static List<Finding> find(Trace trace) {
    var rule = new InitFailures(trace);
    return rule.groups().filter(alike -> rule.harm(alike) != Harm.NONE).map(rule::finding).toList();
  }

  static Stream<Handled> handled(Trace trace) {
    var rule = new InitFailures(trace);
    return rule.groups()
        .filter(alike -> rule.harm(alike) == Harm.NONE)
        .map(alike -> rule.probe(alike.get(0)));
  }

  /** The ids of the later uses that a finding of this rule tells of. */
  static Set<Long> reportedUses(Trace trace) {
    var rule = new InitFailures(trace);
    return rule.groups()
        .filter(alike -> rule.harm(alike) != Harm.NONE)
        .flatMap(rule::laterUses)
        .map(use -> use.made().errorId())
        .collect(Collectors.toSet());
  }

  private Stream<List<Outbreak>> groups() {
    trace.inits().stream()
        .filter(init -> init.failure() != null && !ranOutOfMetaspace(failureOf(init)))
        .sorted(Comparator.comparingLong(Init::end))
        .forEachOrdered(this::attribute);
    return Groups.of(
        outbreaks.stream(),
        same -> List.of(same.first().className(), Failure.type(same.failure().root())));
  }

  private Handled probe(Outbreak outbreak) {
    TracedError error = errorOf(outbreak.first());
    return new Handled(
        Excuse.PROBE,
        outbreak.first().className(),
        outbreak.failure().thrown(),
        error == null ? "its thread went on" : error.outcome());
  }

  private void attribute(Init init) {
    Failure failure = failureOf(init);
    String through = failedThrough(init, failure);
    Outbreak outbreak = through == null ? null : byClass.get(through);
    if (through != null && outbreak != null) {
      outbreak.victims().put(init.className(), through);
    } else {
      outbreak = new Outbreak(init, failure, new LinkedHashMap<>());
      outbreaks.add(outbreak);
    }
    byClass.put(init.className(), outbreak);
    if (init.onBehalfOf() != null) {
      outbreak.victims().put(init.onBehalfOf(), init.className());
      byClass.put(init.onBehalfOf(), outbreak);
    }
    Span outer = trace.enclosing(init);
    while (outer != null && !(outer instanceof Init) && outer.failure() != null) {
      outer = trace.enclosing(outer);
    }
    failedInside.computeIfAbsent(outer, unused -> new ArrayList<>()).add(init);
  }

  /** The class whose failure this one only passed on. One that it caught does not count. */
  private @Nullable String failedThrough(Init init, Failure failure) {
    for (Init inner : failedInside.getOrDefault(init, List.of())) {
      if (failure.chain().contains(failureOf(inner).thrown())) {
        return Objects.requireNonNullElse(inner.onBehalfOf(), inner.className());
      }
    }
    return failure.chain().stream()
        .filter(link -> link.startsWith(FAILED_EARLIER))
        .map(link -> link.substring(FAILED_EARLIER.length()))
        .findFirst()
        .orElse(null);
  }

  /** An initializer can use up the heap by itself, but hardly the room for classes. */
  private static boolean ranOutOfMetaspace(Failure failure) {
    return failure.isOutOfMemory()
        && (failure.root().contains("Metaspace") || failure.root().contains("class space"));
  }

  private static Failure failureOf(Init init) {
    return Failure.of(Objects.requireNonNull(init.failure()));
  }

  private Finding finding(List<Outbreak> alike) {
    Init first = alike.get(0).first();
    Failure failure = alike.get(0).failure();
    Map<String, String> victims = new LinkedHashMap<>();
    alike.forEach(outbreak -> victims.putAll(outbreak.victims()));
    Chain chain = Chain.to(first, trace);
    var finding =
        Finding.of(
            FindingKind.INIT_FAILURE,
            Severity.of(harm(alike)),
            first.className()
                + ".<clinit> failed on thread "
                + first.thread().name()
                + (alike.size() > 1
                    ? ", and again in " + Words.count(alike.size() - 1, "other loader")
                    : "")
                + ": "
                + failure.root());
    if (failure.chain().size() > 1) {
      finding.detail("threw " + String.join(", caused by ", failure.chain()));
    }
    finding.detail(
        "reached by "
            + chain
            + (first.failedAt() == null ? "" : "; thrown at " + first.failedAt()));
    if (!victims.isEmpty()) {
      finding.detail("failed because of it: " + Words.some(victims.keySet()));
    }
    TracedError error = errorOf(first);
    if (error != null) {
      finding.detail(error.outcome());
    }
    laterUses(alike)
        .sorted(TracedErrors.WORST_FIRST)
        .limit(3)
        .forEach(
            use ->
                finding.detail(
                    Words.caller(use.made().requester())
                        + " needed "
                        + use.made().className()
                        + " later; "
                        + use.outcome()));
    victims.forEach((victim, through) -> finding.edge(victim, through, "failed because of"));
    return finding
        .classes(List.of(first.className()))
        .classes(victims.keySet())
        .culprits(List.of(first.className()))
        .loaders(Groups.distinct(alike, outbreak -> outbreak.first().loader().name()))
        .threads(Groups.distinct(alike, outbreak -> outbreak.first().thread().name()))
        .evidence("count", alike.size())
        .evidence("causes", failure.chain())
        .evidence("failedAt", first.failedAt())
        .evidence("trigger", first.cause())
        .evidence("requester", first.requester())
        .evidence("chain", chain.steps())
        .evidence("failedBecauseOfIt", victims.keySet())
        .advice(
            "Fix this first failure, even if it was caught: every later use of the class throws"
                + " only NoClassDefFoundError: Could not initialize class.");
  }

  /**
   * The first failure counts by its own fate, and more where a class that it broke was used later.
   */
  private Harm harm(List<Outbreak> alike) {
    Outbreak outbreak = alike.get(0);
    Init first = outbreak.first();
    TracedError error = errorOf(first);
    if (error == null) {
      boolean wentOn = errors.wentOn(first.thread(), first.end());
      boolean alone = outbreak.victims().isEmpty() && first.cause() != Cause.MAIN_CLASS;
      boolean absence = Absence.causes(String.valueOf(first.failure()));
      return alone && absence ? (wentOn ? Harm.NONE : Harm.SURVIVED) : Harm.RECURRING;
    }
    // One that fails again in another loader is no sign that the program needed it.
    Harm own = error.harm() == Harm.RECURRING ? Harm.SURVIVED : error.harm();
    return laterUses(alike)
        .map(
            use ->
                use.harm() == Harm.NONE && own == Harm.NONE
                    ? Harm.NONE
                    : use.harm().or(Harm.RECURRING))
        .reduce(own, Harm::or);
  }

  private @Nullable TracedError errorOf(Init failed) {
    return errors
        .about(failed.className(), ErrorKind.FAILED_INITIALIZER)
        .min(TracedErrors.WORST_FIRST)
        .orElse(null);
  }

  private Stream<TracedError> laterUses(List<Outbreak> alike) {
    return alike.stream()
        .flatMap(
            one ->
                Stream.concat(Stream.of(one.first().className()), one.victims().keySet().stream()))
        .distinct()
        .flatMap(name -> errors.about(name, ErrorKind.FAILED_CLASS_USED));
  }
}
