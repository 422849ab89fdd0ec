package clagent.analysis.error;

import static java.util.stream.Collectors.groupingBy;

import clagent.analysis.Failure;
import clagent.analysis.Trace;
import clagent.format.Cause;
import clagent.format.ErrorKind;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorDiagnosis;
import clagent.format.event.ErrorFate;
import clagent.format.event.ErrorHandler;
import clagent.format.event.ErrorMade;
import clagent.format.event.ThreadRef;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The errors of a trace, and the way from a failed definition or initializer to its error. */
public final class TracedErrors {
  public static final Comparator<TracedError> WORST_FIRST =
      Comparator.comparing(TracedError::harm).reversed();

  private final Trace trace;
  private final List<TracedError> all;
  private final Map<String, List<TracedError>> byThrown;
  private final Map<String, List<TracedError>> byClass;
  private @Nullable Map<ThreadRef, Long> lastActivity;

  public TracedErrors(Trace trace) {
    this.trace = trace;
    Map<Long, ErrorHandler> handlers = new HashMap<>();
    trace.facts(ErrorHandler.class).forEach(handler -> handlers.put(handler.errorId(), handler));
    Map<Long, ErrorFate> fates = new HashMap<>();
    trace
        .facts(ErrorFate.class)
        .forEach(fate -> fates.merge(fate.errorId(), fate, TracedErrors::later));
    Map<Long, ErrorDiagnosis> diagnoses = new HashMap<>();
    trace
        .facts(ErrorDiagnosis.class)
        .forEach(diagnosis -> diagnoses.put(diagnosis.errorId(), diagnosis));
    Map<Long, List<ErrorClue>> clues =
        trace.facts(ErrorClue.class).stream().collect(groupingBy(ErrorClue::errorId));
    all =
        trace.occurrences(ErrorMade.class).stream()
            .map(
                made -> {
                  long id = made.fact().errorId();
                  return new TracedError(
                      made,
                      handlers.get(id),
                      fates.getOrDefault(id, new ErrorFate(id, 1, ErrorFate.Ended.NOTHING, null)),
                      diagnoses.get(id),
                      clues.getOrDefault(id, List.of()));
                })
            .toList();
    byThrown = all.stream().collect(groupingBy(error -> error.failure().thrown()));
    byClass = all.stream().collect(groupingBy(error -> String.valueOf(error.made().className())));
  }

  public Stream<TracedError> of(ErrorKind kind) {
    return all.stream().filter(error -> error.kind() == kind);
  }

  public Stream<TracedError> about(String className, ErrorKind kind) {
    return byClass.getOrDefault(className, List.of()).stream()
        .filter(error -> error.kind() == kind);
  }

  /** The worst of the errors that have this failure's type and message. */
  public Optional<TracedError> thrownAs(Failure failure) {
    return byThrown.getOrDefault(failure.thrown(), List.of()).stream().min(WORST_FIRST);
  }

  /**
   * Whether a thread loaded or initialized anything after a failure had left all that it was doing.
   * It is the only evidence where the recording does not hold the error itself.
   */
  public boolean wentOn(ThreadRef thread, long failed) {
    if (lastActivity == null) {
      Map<ThreadRef, Long> last = new HashMap<>();
      trace
          .spans()
          .filter(span -> span.cause() != Cause.REPEAT)
          .forEach(span -> last.merge(span.thread(), span.start(), Math::max));
      lastActivity = last;
    }
    return lastActivity.getOrDefault(thread, Long.MIN_VALUE) > failed;
  }

  /** Threads report without a lock, so the order of their events proves nothing. */
  private static ErrorFate later(ErrorFate one, ErrorFate other) {
    ErrorFate worse = one.ended().compareTo(other.ended()) > 0 ? one : other;
    return new ErrorFate(
        one.errorId(), Math.max(one.count(), other.count()), worse.ended(), worse.endedThread());
  }
}
