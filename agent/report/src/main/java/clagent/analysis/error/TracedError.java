package clagent.analysis.error;

import clagent.analysis.Failure;
import clagent.analysis.Names;
import clagent.analysis.Words;
import clagent.format.ErrorKind;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorDiagnosis;
import clagent.format.event.ErrorFate;
import clagent.format.event.ErrorFate.Ended;
import clagent.format.event.ErrorHandler;
import clagent.format.event.ErrorHandler.Action;
import clagent.format.event.ErrorMade;
import clagent.format.event.Occurrence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error at one place, and what became of it. */
public record TracedError(
    Occurrence<ErrorMade> first,
    @Nullable ErrorHandler handler,
    ErrorFate fate,
    @Nullable ErrorDiagnosis diagnosis,
    List<ErrorClue> clues) {
  public ErrorMade made() {
    return first.fact();
  }

  public ErrorKind kind() {
    return diagnosis == null ? made().kind() : diagnosis.kind();
  }

  public Failure failure() {
    return Failure.of(made().failure());
  }

  public List<ErrorClue> clues(ErrorClue.Topic topic) {
    return clues.stream().filter(clue -> clue.topic() == topic).toList();
  }

  public @Nullable ErrorClue clue(ErrorClue.Topic topic) {
    return clues(topic).stream().findFirst().orElse(null);
  }

  public Harm harm() {
    if (fate.ended() != Ended.NOTHING) {
      return Harm.FATAL;
    } else if (handler != null && handler.expected()) {
      return Harm.NONE;
    } else if (kind() != made().kind()
        && Failure.type(failure().thrown()).endsWith("NotFoundException")) {
      return Harm.NONE; // A plain miss, though of a closed loader.
    }
    return fate.count() > 1 && isHandlerKnown() ? Harm.RECURRING : Harm.SURVIVED;
  }

  public boolean isHandlerKnown() {
    return handler != null && handler.action() != Action.UNKNOWN;
  }

  /** What became of it, as a sentence. */
  public String outcome() {
    String times = fate.count() > 1 ? "thrown " + Words.count(fate.count(), "time") + "; " : "";
    return times
        + switch (fate.ended()) {
          case THREAD, MAIN_THREAD -> "it ended thread " + fate.endedThread();
          case JVM -> "thread " + fate.endedThread() + " caught it and ended the JVM";
          case NOTHING -> handling();
        };
  }

  private String handling() {
    String thread = "thread " + first.thread().name();
    if (handler == null || handler.action() == Action.UNKNOWN) {
      return thread + " did not die of it";
    } else if (handler.action() == Action.NONE) {
      return "no Java code on " + thread + " catches it";
    }
    return "%s catches it on %s, as %s, and %s"
        .formatted(
            handler.place(),
            thread,
            Names.simple(String.valueOf(handler.caught())),
            handler.action() == Action.DROPS
                ? "ignores it"
                : handler.action() == Action.REPORTS ? "reports it" : "carries on");
  }
}
