package clagent.analysis.finding;

import clagent.analysis.Failure;
import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import clagent.analysis.blame.Blames;
import clagent.analysis.error.Harm;
import clagent.analysis.error.TracedError;
import clagent.analysis.error.TracedErrors;
import clagent.format.ErrorKind;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorClue.Topic;
import clagent.format.event.LoaderClose;
import clagent.format.event.LoaderRef;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the findings about a diagnosed error have in common. */
final class ErrorFindings {
  private ErrorFindings() {}

  /** Findings whose culprits are all the classes that they list. */
  static List<Finding> of(
      Trace trace,
      FindingKind kind,
      Function<TracedError, ?> likeness,
      BiFunction<TracedError, Finding.Builder, Finding> explain) {
    return of(trace, kind, likeness, error -> List.of(), explain);
  }

  /**
   * One finding for each group of harmful errors. The worst of a group speaks for it.
   *
   * @param culprits asked of every error in a group, so that a gate sees one more as new
   * @param explain adds the details of its kind, and the advice
   */
  static List<Finding> of(
      Trace trace,
      FindingKind kind,
      Function<TracedError, ?> likeness,
      Function<TracedError, List<String>> culprits,
      BiFunction<TracedError, Finding.Builder, Finding> explain) {
    Stream<TracedError> harmful =
        new TracedErrors(trace)
            .of(ErrorKind.valueOf(kind.name()))
            .filter(error -> error.harm() != Harm.NONE)
            .sorted(TracedErrors.WORST_FIRST);
    return Groups.of(harmful, likeness)
        .map(
            alike -> {
              Finding.Builder finding = begin(kind, alike, trace);
              alike.forEach(error -> finding.culprits(culprits.apply(error)));
              return explain.apply(alike.get(0), finding);
            })
        .toList();
  }

  private static Finding.Builder begin(FindingKind kind, List<TracedError> alike, Trace trace) {
    TracedError worst = alike.get(0);
    String thrown = worst.failure().thrown();
    String summary =
        worst.diagnosis() == null
            ? Words.caller(worst.made().requester())
                + " met "
                + thrown.lines().findFirst().orElse("")
            : worst.diagnosis().summary();
    var finding = Finding.of(kind, Severity.of(worst.harm()), summary);
    finding.detail(Names.simple(Failure.type(thrown)) + ": " + worst.outcome());
    List<String> others =
        alike.stream()
            .skip(1)
            .map(
                error ->
                    Words.caller(error.made().requester())
                        + (error.made().className() == null
                            ? ""
                            : " for " + error.made().className()))
            .distinct()
            .toList();
    if (!others.isEmpty()) {
      finding.detail("also met by " + Words.some(others));
    }
    for (TracedError error : alike) {
      finding.classes(Stream.ofNullable(error.made().className()).toList());
      Stream.of(Topic.CALLEE, Topic.CALLER, Topic.OWNER)
          .flatMap(topic -> error.clues(topic).stream())
          .forEach(clue -> finding.classes(List.of(clue.name())));
      finding.loaders(
          Stream.concat(
                  Stream.of(error.made().loader()), error.clues().stream().map(ErrorClue::loader))
              .filter(Objects::nonNull)
              .map(LoaderRef::name)
              .toList());
      finding.threads(List.of(error.first().thread().name()));
    }
    return finding
        .at(
            Blames.of(trace)
                .at(
                    Names.simple(Failure.type(thrown)) + " was thrown",
                    worst.first().stack(),
                    worst.made().requester()))
        .evidence("count", Groups.sum(alike, error -> error.fate().count()))
        .evidence("causes", worst.failure().chain())
        .evidence("requester", worst.made().requester())
        .evidence("ended", worst.fate().ended())
        .evidence(
            "caughtAt",
            worst.isHandlerKnown() && worst.handler() != null ? worst.handler().place() : null)
        .evidence("clues", worst.clues().stream().map(ErrorFindings::row).toList());
  }

  private record Clue(
      Topic topic,
      String name,
      @Nullable String loader,
      @Nullable String source,
      @Nullable String version) {}

  private static Clue row(ErrorClue clue) {
    return new Clue(
        clue.topic(),
        clue.name(),
        clue.loader() == null ? null : clue.loader().name(),
        clue.source(),
        clue.version());
  }

  /** The jar of a clue, or else its loader. */
  static String jar(ErrorClue clue) {
    String source = clue.source();
    if (source == null || source.equals("generated")) {
      return clue.loader() == null
          ? clue.name()
          : "loader " + Names.shortLoader(clue.loader().name());
    }
    return Names.shortSource(source);
  }

  static boolean isOfJdk(ErrorClue clue) {
    return clue.source() != null && clue.source().startsWith("jrt:/");
  }

  /** "a.B is in /lib/b.jar, version 1.2, loader app". */
  static String whereabouts(ErrorClue clue) {
    return clue.name()
        + (clue.source() == null ? "" : " is from " + clue.source())
        + (clue.version() == null ? "" : ", version " + clue.version())
        + (clue.loader() == null ? "" : ", in loader " + Names.shortLoader(clue.loader().name()));
  }

  static String wanted(ErrorClue wanted) {
    return wanted.name() + (wanted.version() == null ? "" : " " + wanted.version());
  }

  /** A loader's name with its id, since a redeploy gives the same name again. */
  static String distinctName(LoaderRef loader) {
    String name = Names.shortLoader(loader.name());
    return name.endsWith("#" + loader.id()) || loader.id() <= 2 ? name : name + "#" + loader.id();
  }

  /** Where a loader was made, and who had closed it by the time of an error. */
  static String life(LoaderRef ref, TracedError error, Trace trace) {
    TracedLoader loader = trace.loader(ref.id());
    long time = error.first().start();
    String made =
        loader == null || loader.createdBy() == null
            ? ""
            : " was made by " + loader.createdBy() + ", and";
    return "loader "
        + distinctName(ref)
        + made
        + (loader == null || loader.closed() > time
            ? " is live"
            : " was closed"
                + closer(ref, trace)
                + " "
                + Words.time(time - loader.closed())
                + " before the error");
  }

  static String closer(LoaderRef loader, Trace trace) {
    return trace.occurrences(LoaderClose.class).stream()
        .filter(close -> close.fact().loader().id() == loader.id())
        .map(
            close ->
                " by "
                    + Words.caller(close.fact().requester())
                    + " on thread "
                    + close.thread().name())
        .findFirst()
        .orElse("");
  }
}
