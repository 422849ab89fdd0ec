package clagent.errors;

import clagent.Worker;
import clagent.classes.Loaders;
import clagent.format.JavaReleases;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorDiagnosis;
import clagent.format.event.ErrorFate.Ended;
import clagent.jars.Jars;
import clagent.sink.Sink;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Does, on the thread that reads jars, all that an error needs class files for. */
final class Examiner {
  /** A diagnosis may read every jar, so a flood gets this many, and then one a second. */
  private static final int FREE_DIAGNOSES = 100;

  private final Sink sink;
  private final Loaders loaders;
  private final Jars jars;
  private final ClassFiles files = new ClassFiles();
  private final long began = System.nanoTime();
  private int diagnoses;
  private volatile @Nullable String lastWords;

  Examiner(Sink sink, Loaders loaders, Jars jars) {
    this.sink = sink;
    this.loaders = loaders;
    this.jars = jars;
  }

  /** Finds the handler of a new error; a probe needs no more. */
  void examine(Incident incident, List<Frame> frames) {
    if (sink.isOpen()) {
      jars.run(
          new Worker.Job() {
            @Override
            public void run() {
              Catch handler = new Unwinding(files, incident, frames).handler();
              incident.handler = handler;
              sink.add(handler.of(incident));
              if (!handler.expected()
                  && diagnoses
                      < FREE_DIAGNOSES
                          + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began)) {
                diagnose(incident);
              }
            }
          });
    }
  }

  /** An error has ended a thread. */
  void ended(Incident incident) {
    if (sink.isOpen()) {
      jars.run(
          new Worker.Job() {
            @Override
            public void run() {
              conclude(incident);
            }
          });
    }
  }

  /** Of the errors in one chain of causes, one with a diagnosis says the most. */
  void conclude(Incident incident) {
    String summary = diagnose(incident);
    if (incident.ended.compareTo(Ended.MAIN_THREAD) >= 0
        && (lastWords == null || incident.summary != null)) {
      String type = incident.types.get(0);
      lastWords =
          (incident.ended == Ended.JVM ? "The JVM exited over " : "The main thread died of ")
              + type.substring(type.lastIndexOf('.') + 1)
              + ": "
              + summary;
    }
  }

  @Nullable String lastWords() {
    return lastWords;
  }

  private String diagnose(Incident incident) {
    String summary = incident.summary;
    if (summary != null) {
      return summary;
    }
    Dossier dossier = new Dossier(incident, new Surroundings(loaders, jars, files), files);
    summary =
        switch (incident.mishap.kind()) {
          case MISSING_CLASS, CLOSED_LOADER_USED -> MissingClass.explain(dossier);
          case INCOMPATIBLE_CLASS -> IncompatibleClass.explain(dossier);
          case FAILED_CAST -> FailedCast.explain(dossier, loaders);
          case NATIVE_LIBRARY_CONFLICT -> NativeConflict.explain(dossier, loaders);
          default -> null; // The report explains these from their spans.
        };
    if (summary == null) {
      return inBrief(incident);
    }
    diagnoses++;
    incident.summary = summary;
    sink.add(new ErrorDiagnosis(incident.id, dossier.kind, summary));
    for (ErrorClue clue : dossier.clues) {
      sink.add(clue);
    }
    return summary;
  }

  private static String inBrief(Incident incident) {
    Mishap mishap = incident.mishap;
    String root =
        incident
            .failure
            .substring(incident.failure.lastIndexOf("\nCaused by: ") + 1)
            .replace("Caused by: ", "")
            .split("\n", 2)[0];
    JavaReleases versions = JavaReleases.in(mishap.message());
    return switch (mishap.kind()) {
      case FAILED_INITIALIZER -> "the initializer of " + mishap.className() + " threw " + root;
      case FAILED_CLASS_USED -> "the initializer of " + mishap.className() + " had failed earlier";
      default ->
          versions == null
              ? mishap.message().split("\n", 2)[0]
              : Objects.requireNonNullElse(mishap.defining(), "a class")
                  + " was "
                  + versions.describe();
    };
  }
}
