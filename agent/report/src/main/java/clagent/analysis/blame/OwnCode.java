package clagent.analysis.blame;

import clagent.analysis.Definition;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.Words;
import clagent.format.Cause;
import clagent.format.Glob;
import clagent.format.SourceKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which classes are the user's own, and those words for a report. */
public final class OwnCode {
  /** Where servers and packagers put an application's classes, and programs run from source. */
  private static final Pattern APPLICATION =
      Pattern.compile("/(?:BOOT|WEB)-INF/classes\\b|/quarkus-app/app/|\\.(?:java|groovy|kts)$");

  /** The packages of main classes that only start somebody else's code. */
  private static final List<String> LAUNCHERS =
      List.of(
          "org.springframework.boot.loader.",
          "org.apache.catalina.",
          "org.eclipse.jetty.start.",
          "org.jboss.modules.",
          "io.quarkus.bootstrap.",
          "org.eclipse.equinox.",
          "org.apache.felix.",
          "org.apache.karaf.",
          "org.codehaus.plexus.classworlds.",
          "org.apache.maven.surefire.",
          "org.gradle.",
          "worker.org.gradle.",
          "org.junit.",
          "com.intellij.rt.",
          "org.codehaus.groovy.",
          "groovy.",
          "clojure.");

  private final Predicate<Definition> defined;
  private final Predicate<String> named;
  private final String description;

  private OwnCode(Predicate<Definition> defined, Predicate<String> named, String description) {
    this.defined = defined;
    this.named = named;
    this.description = description;
  }

  /** Each pattern is a glob over class names, or a package or class with all that is in it. */
  static OwnCode matching(List<String> patterns, Trace trace) {
    List<Glob> globs =
        patterns.stream()
            .map(pattern -> pattern.replace('/', '.').replaceFirst("\\.$", ""))
            .flatMap(pattern -> Stream.of(pattern, pattern + ".*", pattern + "$*"))
            .map(Glob::new)
            .toList();
    Predicate<String> named = name -> globs.stream().anyMatch(glob -> glob.matches(name));
    boolean unused = trace.classes().stream().map(TracedClass::name).noneMatch(named);
    return new OwnCode(
        definition -> named.test(definition.className()),
        named,
        String.join(", ", patterns) + (unused ? ", which no recorded class matches" : ""));
  }

  static OwnCode byDefault(Trace trace) {
    Definition main = ownMainClass(trace);
    String mainSource = main == null ? null : main.source();
    String root = main == null ? null : rootAmongLibraries(main, trace);
    Map<String, Boolean> ofApplication = new ConcurrentHashMap<>();
    Predicate<Definition> own =
        definition ->
            definition.source().equals(mainSource)
                ? root == null || Owners.rootOf(definition.className()).equals(root)
                : isApplication(definition, ofApplication) && !isLauncher(definition);
    List<String> places = new ArrayList<>();
    trace
        .defined()
        .filter(own)
        .map(Definition::source)
        .distinct()
        .forEach(
            source ->
                places.add(
                    (root != null && source.equals(mainSource) ? Owners.label(root) + " in " : "")
                        + Names.shortSource(source)));
    return new OwnCode(own, name -> false, places.isEmpty() ? "not known" : Words.some(places));
  }

  /** The class that the JVM started, where the recording shows that. */
  public static @Nullable Definition mainClass(Trace trace) {
    return trace
        .spans()
        .filter(span -> span.cause() == Cause.MAIN_CLASS)
        .map(trace::classOf)
        .filter(Objects::nonNull)
        .map(TracedClass::definition)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  public String description() {
    return description;
  }

  boolean holds(Definition definition) {
    return defined.test(definition);
  }

  /** For a class whose definition is not in the recording. */
  boolean holds(String className) {
    return named.test(className);
  }

  private static @Nullable Definition ownMainClass(Trace trace) {
    return Stream.ofNullable(mainClass(trace))
        .filter(main -> main.sourceKind() != SourceKind.RUNTIME && !isLauncher(main))
        .filter(main -> main.sourceKind() != SourceKind.GENERATED)
        .findFirst()
        .orElse(null);
  }

  /** A jar of which most has other names than the main class is one with its libraries inside. */
  private static @Nullable String rootAmongLibraries(Definition main, Trace trace) {
    String root = Owners.rootOf(main.className());
    long balance =
        trace
            .defined()
            .filter(definition -> definition.source().equals(main.source()))
            .mapToLong(definition -> Owners.rootOf(definition.className()).equals(root) ? 1 : -1)
            .sum();
    return main.sourceKind() == SourceKind.JAR && balance < 0 ? root : null;
  }

  private static boolean isApplication(Definition definition, Map<String, Boolean> bySource) {
    return definition.sourceKind() == SourceKind.DIRECTORY
        || bySource.computeIfAbsent(
            definition.source(), source -> APPLICATION.matcher(source).find());
  }

  private static boolean isLauncher(Definition definition) {
    return LAUNCHERS.stream().anyMatch(definition.className()::startsWith);
  }
}
