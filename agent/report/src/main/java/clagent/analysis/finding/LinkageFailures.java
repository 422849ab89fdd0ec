package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Failure;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.error.Harm;
import clagent.analysis.error.TracedError;
import clagent.analysis.error.TracedErrors;
import clagent.analysis.finding.HandledErrors.Excuse;
import clagent.analysis.finding.HandledErrors.Handled;
import clagent.format.Absence;
import clagent.format.Cause;
import clagent.format.Outcome;
import clagent.format.SourceKind;
import clagent.format.event.ThreadRef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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
      Severity severity,
      String outcome) {}

  private record Judgement(Harm harm, String outcome) {}

  private record Attempt(String className, ThreadRef thread) {}

  private final Trace trace;
  private final TracedErrors errors;

  /** The requests that failed, by name and thread. */
  private final Map<Attempt, Load> requests = new LinkedHashMap<>();

  private LinkageFailures(Trace trace) {
    this.trace = trace;
    this.errors = new TracedErrors(trace);
    for (Load load : trace.loads()) {
      if (load.outcome() == Outcome.ERROR && !load.folded()) {
        requests.merge(
            new Attempt(load.className(), load.thread()),
            load,
            (old, next) -> needed(old) ? old : next);
      }
    }
  }

  static List<Finding> find(Trace trace) {
    return Groups.of(
            new LinkageFailures(trace).refusals().filter(one -> one.severity() != Severity.INFO),
            one -> Arrays.asList(one.fault(), one.severity(), one.source()))
        .map(LinkageFailures::finding)
        .toList();
  }

  static Stream<Handled> handled(Trace trace) {
    return new LinkageFailures(trace)
        .refusals()
        .filter(one -> one.severity() == Severity.INFO)
        .map(
            one ->
                new Handled(
                    one.fault() == LinkageFault.DUPLICATE ? Excuse.RACE : Excuse.PROBE,
                    one.className(),
                    one.causes().get(0),
                    one.outcome()));
  }

  private Stream<Refusal> refusals() {
    List<Refusal> refusals = new ArrayList<>();
    Set<String> attempted = new HashSet<>();
    for (Definition failed : trace.definitions()) {
      if (failed.failure() != null && !Failure.of(failed.failure()).isOutOfMemory()) {
        attempted.add(failed.className());
        refusals.add(refusal(failed, Failure.of(failed.failure())));
      }
    }
    // A loader checks seals and signatures before it tries to define.
    for (Load load : requests.values()) {
      Failure failure = Failure.of(String.valueOf(load.failure()));
      if (!attempted.contains(load.className())
          && LinkageFault.of(failure) == LinkageFault.REFUSED) {
        Judgement judged = judge(failure, load, load.thread(), load.end());
        refusals.add(
            new Refusal(
                load.className(),
                load.loader().name(),
                null,
                load.thread().name(),
                load.requester(),
                LinkageFault.REFUSED,
                failure.chain(),
                Severity.of(judged.harm()),
                judged.outcome()));
      }
    }
    return refusals.stream();
  }

  private Refusal refusal(Definition failed, Failure failure) {
    LinkageFault fault = LinkageFault.of(failure);
    Load request =
        failed.requested() ? requests.get(new Attempt(failed.className(), failed.thread())) : null;
    Judgement judged =
        fault == LinkageFault.DUPLICATE && request == null && isLostRace(failed, failure)
            ? new Judgement(Harm.NONE, "the loader had the class already, and the thread went on")
            : judge(failure, request, failed.thread(), failed.start() + failed.nanos());
    return new Refusal(
        failed.className().isEmpty() ? "(unnamed)" : failed.className(),
        failed.loader().name(),
        failed.sourceKind() == SourceKind.GENERATED ? null : failed.source(),
        failed.thread().name(),
        request == null ? failed.requester() : request.requester(),
        fault,
        failure.chain(),
        Severity.of(judged.harm()),
        judged.outcome());
  }

  /** A loader or a generator may define first, and look the class up if that fails. */
  private boolean isLostRace(Definition failed, Failure failure) {
    TracedError error = errors.thrownAs(failure).orElse(null);
    return error == null
        || (error.harm() != Harm.FATAL && (failed.requested() || !error.isHandlerKnown()));
  }

  private Judgement judge(Failure failure, @Nullable Load request, ThreadRef thread, long end) {
    TracedError error = errors.thrownAs(failure).orElse(null);
    if (error != null) {
      return new Judgement(error.harm(), error.outcome());
    }
    boolean wentOn = errors.wentOn(thread, end);
    boolean byName = request != null && !needed(request);
    return new Judgement(
        wentOn && byName
            ? Harm.NONE
            : wentOn || (byName && Absence.causes(failure.thrown())) ? Harm.SURVIVED : Harm.FATAL,
        "thread " + thread.name() + (wentOn ? " went on" : " loaded nothing more"));
  }

  /** Whether code was about to use the class, and did not merely ask whether it is there. */
  private boolean needed(Load load) {
    Load outermost = load;
    while (outermost.cause() == Cause.SUPERTYPE
        && trace.enclosing(outermost) instanceof Load outer) {
      outermost = outer;
    }
    return outermost.cause().scenario() == 1 || outermost.cause() == Cause.MAIN_CLASS;
  }

  private static Finding finding(List<Refusal> alike) {
    Refusal first = alike.get(0);
    List<String> classes = Groups.distinct(alike, Refusal::className);
    String what = classes.size() == 1 ? first.className() : Words.count(classes.size(), "class");
    String from = first.source() == null ? "" : " from " + Names.shortSource(first.source());
    String thrown = first.causes().get(0);
    var finding =
        Finding.of(
            FindingKind.LINKAGE_FAILURE,
            first.severity(),
            what + from + " could not be defined: " + first.fault().describe(thrown));
    List<Refusal> onePerClass =
        Groups.of(alike.stream(), Refusal::className).map(all -> all.get(0)).toList();
    finding.detail(first.outcome());
    for (Refusal refusal : onePerClass) {
      finding.detail(
          "%s in %s, for %s: %s"
              .formatted(
                  refusal.className(),
                  Names.shortLoader(refusal.loader()),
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
        .advice(first.fault().advice(thrown));
  }
}
