package clagent.analysis.finding;

import static clagent.analysis.finding.ErrorFindings.isOfJdk;
import static clagent.analysis.finding.ErrorFindings.jar;
import static clagent.analysis.finding.ErrorFindings.wanted;
import static clagent.analysis.finding.ErrorFindings.whereabouts;

import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.error.TracedError;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorClue.Topic;
import java.util.List;
import java.util.Objects;

/** Classes that are not as their users were compiled to expect, by pair of jars. */
final class IncompatibleClasses {
  private IncompatibleClasses() {}

  static List<Finding> find(Trace trace) {
    return ErrorFindings.of(
        trace,
        FindingKind.INCOMPATIBLE_CLASS,
        error -> error.failure().thrown().replaceAll("@\\w+", ""),
        IncompatibleClasses::explain);
  }

  private static Finding explain(TracedError error, Finding.Builder finding) {
    for (ErrorClue clue : error.clues()) {
      switch (clue.topic()) {
        case CALLER, CALLEE -> finding.detail(whereabouts(clue));
        case NEAREST -> finding.detail("the nearest that it has is " + clue.name());
        case BETTER_COPY ->
            finding
                .detail("a copy that has it: " + whereabouts(clue))
                .edge(jar(clue), clue.name(), "has a copy that fits");
        case WANTED -> finding.detail("built against " + wanted(clue));
        default -> {}
      }
    }
    ErrorClue caller = error.clue(Topic.CALLER);
    ErrorClue callee = error.clue(Topic.CALLEE);
    if (caller == null || callee == null) {
      return finding.advice(
          "Use versions of the libraries that were built against each other, and rebuild whatever an agent or a build step rewrote.");
    }
    ErrorClue member = error.clue(Topic.MEMBER);
    return finding
        .edge(jar(caller), callee.name(), member == null ? "uses" : "needs " + member.name())
        .edge(jar(callee), callee.name(), "supplies")
        .advice(advice(error, caller, callee));
  }

  private static String advice(TracedError error, ErrorClue caller, ErrorClue callee) {
    ErrorClue export = error.clue(Topic.EXPORT);
    ErrorClue copy = error.clue(Topic.BETTER_COPY);
    ErrorClue wanted = error.clue(Topic.WANTED);
    String thrown = error.failure().thrown();
    if (export != null) {
      return "Start the JVM with --add-exports "
          + export.name()
          + ", or use a version of "
          + jar(caller)
          + " that keeps to exported packages.";
    } else if (copy != null) {
      return "Put "
          + jar(copy)
          + " before "
          + jar(callee)
          + ", or take "
          + callee.name()
          + " out of the latter; remove that jar only if it is an older version of the same library.";
    } else if (isSplit(caller, callee)
        && thrown.contains("IllegalAccessError")
        && !thrown.contains(" private ")) {
      return "Load "
          + jar(caller)
          + " and "
          + jar(callee)
          + " with one loader, or make the member public: a package does not span loaders.";
    } else if (thrown.contains("AbstractMethodError")) {
      return "Use a version of "
          + jar(callee)
          + " that is built for "
          + jar(caller)
          + (wanted == null || wanted.version() == null
              ? "."
              : ", or go back to " + wanted(wanted) + ".");
    } else if (isOfJdk(callee)) {
      return "Run on the Java release that "
          + jar(caller)
          + " was built for, or build it for this one (javac --release).";
    } else if (Objects.equals(caller.source(), callee.source())) {
      return "Rebuild "
          + jar(caller)
          + " from clean: it holds classes that were not compiled together.";
    }
    return "Replace "
        + jar(callee)
        + " with "
        + (wanted == null || wanted.version() == null
            ? "the version that " + jar(caller) + " was built against"
            : wanted(wanted))
        + ", or use a version of "
        + jar(caller)
        + " that is built for it.";
  }

  private static boolean isSplit(ErrorClue one, ErrorClue other) {
    return one.loader() != null
        && other.loader() != null
        && !one.loader().equals(other.loader())
        && Names.packageOf(one.name()).equals(Names.packageOf(other.name()));
  }
}
