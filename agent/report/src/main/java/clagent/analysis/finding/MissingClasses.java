package clagent.analysis.finding;

import static clagent.analysis.finding.ErrorFindings.isOfJdk;
import static clagent.analysis.finding.ErrorFindings.jar;
import static clagent.analysis.finding.ErrorFindings.wanted;
import static clagent.analysis.finding.ErrorFindings.whereabouts;

import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import clagent.analysis.error.TracedError;
import clagent.format.Outcome;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorClue.Topic;
import clagent.format.event.ErrorMade;
import clagent.format.event.LoaderRef;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Classes that code needed and no loader found, by package. */
final class MissingClasses {
  private final Trace trace;
  private final Map<String, List<Load>> misses;
  private final Map<String, List<TracedClass>> defined;

  private MissingClasses(Trace trace) {
    this.trace = trace;
    Set<String> names =
        trace.facts(ErrorMade.class).stream()
            .map(made -> String.valueOf(made.className()))
            .collect(Collectors.toSet());
    misses =
        trace.loads().stream()
            .filter(load -> load.outcome() == Outcome.NOT_FOUND && names.contains(load.className()))
            .collect(Collectors.groupingBy(Load::className));
    defined =
        trace.classes().stream()
            .filter(one -> one.definition() != null && names.contains(one.name()))
            .collect(Collectors.groupingBy(TracedClass::name));
  }

  static List<Finding> find(Trace trace) {
    return ErrorFindings.of(
        trace,
        FindingKind.MISSING_CLASS,
        MissingClasses::likeness,
        error -> List.of(String.valueOf(error.made().className())),
        new MissingClasses(trace)::explain);
  }

  private static String likeness(TracedError error) {
    String name = String.valueOf(error.made().className());
    return name.contains(".") ? Names.packageOf(name) : name;
  }

  private Finding explain(TracedError error, Finding.Builder finding) {
    String name = String.valueOf(error.made().className());
    ErrorClue caller = error.clue(Topic.CALLER);
    if (caller != null) {
      finding.edge(jar(caller), name, "needs");
    }
    for (ErrorClue clue : error.clues()) {
      switch (clue.topic()) {
        case CALLER, PRESENT -> finding.detail(whereabouts(clue));
        case TWIN ->
            finding
                .detail("its twin " + whereabouts(clue))
                .edge(jar(clue), clue.name(), "has")
                .edge(name, clue.name(), "renamed");
        case MISPLACED ->
            finding
                .detail("its file is in " + clue.source() + ", but as " + clue.name())
                .edge(jar(clue), name, "has in another folder");
        case SAME_PACKAGE ->
            finding
                .detail(
                    "its package is in "
                        + clue.source()
                        + (clue.version() == null ? "" : ", version " + clue.version()))
                .edge(jar(clue), name, "has only its package");
        case LEFT_JDK -> finding.detail("it left the JDK in Java " + clue.version());
        case WANTED -> finding.detail("the caller's jar asks for " + wanted(clue));
        case SEARCHED -> finding.detail("searched in " + jar(clue) + ": " + clue.name());
        case ABSENT_ENTRY -> finding.detail("on the path, but not readable: " + clue.name());
        default -> {}
      }
    }
    misses.getOrDefault(name, List.of()).stream()
        .filter(
            load ->
                error.made().loader() == null || load.loader().id() == error.made().loader().id())
        .findFirst()
        .ifPresent(
            miss ->
                finding.detail(
                    "the request went through "
                        + Names.path(miss.delegation().names(), trace::label)));
    return finding.advice(
        advice(error, caller == null ? "the caller" : jar(caller), noteElsewhere(error, finding)));
  }

  /** Notes and names another loader that has the class, and was live at the time of the error. */
  private @Nullable String noteElsewhere(TracedError error, Finding.Builder finding) {
    ErrorClue caller = error.clue(Topic.CALLER);
    LoaderRef asked =
        error.made().loader() == null && caller != null ? caller.loader() : error.made().loader();
    long time = error.first().start();
    for (TracedClass copy :
        defined.getOrDefault(String.valueOf(error.made().className()), List.of())) {
      TracedLoader loader = copy.loader();
      if (loader.wasLiveWithin(time, time) && (asked == null || asked.id() != loader.id())) {
        String name = loader.toldFrom(asked == null ? "" : asked.name());
        finding.detail("another loader, " + name + ", has it from " + copy.source());
        return name;
      }
    }
    return null;
  }

  private static String advice(TracedError error, String caller, @Nullable String elsewhere) {
    ErrorClue module = error.clue(Topic.UNRESOLVED_MODULE);
    ErrorClue present = error.clue(Topic.PRESENT);
    ErrorClue twin = error.clue(Topic.TWIN);
    ErrorClue misplaced = error.clue(Topic.MISPLACED);
    ErrorClue left = error.clue(Topic.LEFT_JDK);
    ErrorClue partial = error.clue(Topic.SAME_PACKAGE);
    ErrorClue wanted = error.clue(Topic.WANTED);
    ErrorClue absent = error.clue(Topic.ABSENT_ENTRY);
    if (module != null) {
      return "Start the JVM with --add-modules " + module.name() + ", or require that module.";
    } else if (present != null) {
      return isOfJdk(present)
          ? "Give the loader ClassLoader.getPlatformClassLoader() as its parent, in place of null."
          : "The loader passed over "
              + jar(present)
              + ": check its filters, and that the file was not replaced while the JVM ran.";
    } else if (left != null) {
      return "Use "
          + left.name()
          + " in its place, or a version of "
          + caller
          + " that does without it."
          + (twin == null
              ? ""
              : " " + jar(twin) + " is no substitute: its classes have other names.");
    } else if (twin != null) {
      return "Use a version of %s that is built for %s, or add the library that has the name %s. The two can be on one path."
          .formatted(
              caller,
              Names.packageOf(twin.name()),
              Names.packageOf(String.valueOf(error.made().className())));
    } else if (misplaced != null) {
      return misplaced.name().startsWith("META-INF/versions/")
          ? "That folder counts only from that Java release on, and only where the manifest of "
              + jar(misplaced)
              + " says Multi-Release: true, which a fat jar often loses."
          : "Put the classes' own folder on the path, or use a plain jar in place of "
              + jar(misplaced)
              + ": a loader looks for packages at the root.";
    } else if (partial != null && isOfJdk(partial)) {
      return "Run on the Java release that "
          + caller
          + " was built for, or use a build of it for this one.";
    } else if (partial != null && !jar(partial).equals(caller)) {
      return jar(partial)
          + " is likely too old or too new: use "
          + (wanted == null || wanted.version() == null
              ? "the version that " + caller + " was built against."
              : wanted(wanted) + ".");
    } else if (elsewhere != null) {
      return "Make the jar of loader "
          + elsewhere
          + " visible to the loader of "
          + caller
          + ", or load both with one loader.";
    } else if (absent != null) {
      return "Correct the path: " + absent.name() + " cannot be read.";
    }
    return "Add "
        + (wanted == null || wanted.name().startsWith("package ")
            ? "the jar that holds the class"
            : wanted(wanted))
        + " to the path; check whether the build marks it as provided or optional, or excludes it.";
  }
}
