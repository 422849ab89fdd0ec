package clagent.analysis.advice;

import clagent.analysis.AgentInfo;
import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.advice.Remedy.RemedyKind;
import clagent.analysis.blame.OwnCode;
import clagent.format.LoaderKind;
import clagent.format.SourceKind;
import clagent.format.event.JvmLaunch;
import clagent.format.event.Total;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A CDS archive or an AOT cache, from which the JVM takes classes ready parsed and verified. */
final class ClassArchive {
  /** With fewer, the time is that of a slow loader or disk, and not of parsing. */
  private static final int MANY = 300;

  /** JEP 483 brought the cache, and JEP 514 a single command to make it. */
  private static final int AOT_CACHE = 24;

  private static final Set<SourceKind> ARCHIVABLE =
      Set.of(SourceKind.JAR, SourceKind.NESTED_JAR, SourceKind.RUNTIME);

  private ClassArchive() {}

  static Optional<Remedy> advise(Trace trace) {
    AgentInfo agent = trace.agent();
    Optional<JvmLaunch> launch = trace.facts(JvmLaunch.class).stream().findFirst();
    Set<String> signed = SignedJars.sources(trace);
    List<Fetch> fetches =
        Fetch.in(
            trace,
            each -> ARCHIVABLE.contains(each.sourceKind()) && !signed.contains(each.source()));
    if (agent == null
        || fetches.size() < MANY
        || launch.filter(JvmLaunch::classArchive).isPresent()) {
      return Optional.empty();
    }
    int jdk = featureOf(agent.javaVersion());
    Optional<FatJar> fat = FatJar.in(trace);
    List<String> details = new ArrayList<>();
    details.add(
        "That is the time to load and link %s from jars and the JDK, which the JVM could map in ready-made."
            .formatted(Words.count(fetches.size(), "class")));
    details.add(
        "Make it in a run without the agent, and anew when a jar or the JDK changes. The run must exit.");
    fat.ifPresent(jar -> details.add("Extract the jar first; the time at stake includes that."));
    if (hasFolders(trace)) {
      details.add("Pack the class path's folders into jars first: the JVM archives no folder.");
    }
    if (launch.isEmpty()) {
      details.add("This recording does not say whether one is in use already.");
    }
    String start =
        fat.isPresent()
            ? fat.get().extractedLaunch().orElse("-cp JARS START_CLASS")
            : start(OwnCode.mainClass(trace), launch.filter(JvmLaunch::executableJar).isPresent());
    return Optional.of(
        new Remedy(
            RemedyKind.CLASS_ARCHIVE,
            Groups.sum(
                    fetches, fetch -> fetch.load().selfNanos() + fetch.load().delays().jarsNanos())
                + trace.total(Total.LINK_NANOS),
            jdk >= AOT_CACHE ? "Start from an AOT cache" : "Start from a CDS archive",
            details,
            options(jdk).stream().map(options -> "java " + options + " " + start).toList()));
  }

  /** Those of the runs that make it, and then of every start. */
  private static List<String> options(int jdk) {
    if (jdk < AOT_CACHE) {
      return List.of("-XX:ArchiveClassesAtExit=app.jsa", "-XX:SharedArchiveFile=app.jsa");
    }
    return jdk == AOT_CACHE
        ? List.of(
            "-XX:AOTMode=record -XX:AOTConfiguration=app.aotconf",
            "-XX:AOTMode=create -XX:AOTConfiguration=app.aotconf -XX:AOTCache=app.aot",
            "-XX:AOTCache=app.aot")
        : List.of("-XX:AOTCacheOutput=app.aot", "-XX:AOTCache=app.aot");
  }

  /** The version is text from a file, so one that is no version counts as the oldest. */
  private static int featureOf(String version) {
    try {
      return Runtime.Version.parse(version).feature();
    } catch (IllegalArgumentException damaged) {
      return 0;
    }
  }

  private static boolean hasFolders(Trace trace) {
    return trace
        .defined()
        .filter(each -> each.loader().kind() == LoaderKind.APP)
        .map(Definition::sourceKind)
        .anyMatch(SourceKind.DIRECTORY::equals);
  }

  private static String start(@Nullable Definition main, boolean executableJar) {
    if (main == null) {
      return "-cp JARS MAIN_CLASS";
    }
    return executableJar
        ? "-jar " + Shell.quoted(main.source())
        : "-cp JARS " + Shell.quoted(main.className());
  }
}
