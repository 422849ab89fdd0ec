package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Failure;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.format.Cause;
import clagent.format.Outcome;
import clagent.format.SourceKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Definitions that the JVM or a loader refused, grouped by fault. */
final class LinkageFailures {
  private record Refusal(
      String className,
      String loader,
      @Nullable String source,
      String thread,
      @Nullable String requester,
      LinkageFault fault,
      List<String> causes,
      Severity severity) {}

  private LinkageFailures() {}

  static List<Finding> find(Trace trace) {
    return Groups.of(refusals(trace).stream(), LinkageFailures::likeness)
        .map(alike -> finding(alike, trace))
        .toList();
  }

  /** A library probes for many optional types, wherever they are; other faults go by jar. */
  private static List<?> likeness(Refusal refusal) {
    boolean probe = refusal.severity() == Severity.INFO;
    return Arrays.asList(refusal.fault(), refusal.severity(), probe ? null : refusal.source());
  }

  private static List<Refusal> refusals(Trace trace) {
    Map<String, Load> requests = new HashMap<>();
    for (Load load : trace.loads()) {
      if (load.outcome() == Outcome.ERROR && !load.folded()) {
        requests.merge(load.className(), load, (old, next) -> needed(old, trace) ? old : next);
      }
    }
    List<Refusal> refusals = new ArrayList<>();
    Set<String> attempted = new HashSet<>();
    for (Definition failed : trace.definitions()) {
      if (failed.failure() != null && !Failure.of(failed.failure()).isOutOfMemory()) {
        attempted.add(failed.className());
        Load request = failed.requested() ? requests.get(failed.className()) : null;
        refusals.add(refusal(failed, Failure.of(failed.failure()), request, trace));
      }
    }
    // A loader checks seals and signatures before it tries to define.
    requests.values().stream()
        .filter(load -> !attempted.contains(load.className()))
        .sorted(Comparator.comparingLong(Load::start))
        .forEachOrdered(load -> addRefusedEarly(load, refusals));
    return refusals;
  }

  private static Refusal refusal(
      Definition failed, Failure failure, @Nullable Load request, Trace trace) {
    LinkageFault fault = LinkageFault.of(failure);
    Severity severity =
        switch (fault) {
          case MISSING_SUPERTYPE, WRONG_NAME ->
              request == null
                  ? Severity.WARNING
                  : needed(request, trace) ? Severity.ERROR : Severity.INFO;
          // Code generators define first, and look up the class if that fails.
          case DUPLICATE -> failed.requested() ? Severity.ERROR : Severity.WARNING;
          default -> Severity.ERROR;
        };
    return new Refusal(
        failed.className().isEmpty() ? "(unnamed)" : failed.className(),
        failed.loader().name(),
        failed.sourceKind() == SourceKind.GENERATED ? null : failed.source(),
        failed.thread().name(),
        request == null ? failed.requester() : request.requester(),
        fault,
        failure.chain(),
        severity);
  }

  private static void addRefusedEarly(Load load, List<Refusal> refusals) {
    Failure failure = Failure.of(String.valueOf(load.failure()));
    if (LinkageFault.of(failure) == LinkageFault.REFUSED) {
      refusals.add(
          new Refusal(
              load.className(),
              load.loader().name(),
              null,
              load.thread().name(),
              load.requester(),
              LinkageFault.REFUSED,
              failure.chain(),
              Severity.ERROR));
    }
  }

  /** Whether code was about to use the class, and did not merely ask whether it is there. */
  private static boolean needed(Load load, Trace trace) {
    Load outermost = load;
    while (outermost.cause() == Cause.SUPERTYPE
        && trace.enclosing(outermost) instanceof Load outer) {
      outermost = outer;
    }
    return outermost.cause().scenario() == 1 || outermost.cause() == Cause.MAIN_CLASS;
  }

  private static Finding finding(List<Refusal> alike, Trace trace) {
    Refusal first = alike.get(0);
    List<String> classes = Groups.distinct(alike, Refusal::className);
    List<String> sources = Groups.distinct(alike, refusal -> String.valueOf(refusal.source()));
    String what = classes.size() == 1 ? first.className() : Words.count(classes.size(), "class");
    String from =
        sources.size() == 1 && first.source() != null
            ? " from " + Names.shortSource(first.source())
            : "";
    var finding =
        Finding.of(
            FindingKind.LINKAGE_FAILURE,
            first.severity(),
            what + from + " could not be defined: " + first.fault().description);
    List<Refusal> onePerClass =
        Groups.of(alike.stream(), Refusal::className).map(all -> all.get(0)).toList();
    for (Refusal refusal : onePerClass) {
      finding.detail(
          "%s in %s, for %s: %s"
              .formatted(
                  refusal.className(),
                  trace.label(refusal.loader()),
                  Words.caller(refusal.requester()),
                  refusal.causes().get(0)));
    }
    return finding
        .classes(classes)
        .loaders(Groups.distinct(alike, Refusal::loader))
        .threads(Groups.distinct(alike, Refusal::thread))
        .evidence("fault", first.fault())
        .evidence("count", alike.size())
        .evidence("definitions", onePerClass)
        .advice(first.fault().advice);
  }
}
