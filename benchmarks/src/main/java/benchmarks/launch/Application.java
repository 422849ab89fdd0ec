package benchmarks.launch;

import benchmarks.programs.Hello;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The applications that come with the benchmarks. Maven fetches each when it is first needed. */
public enum Application {
  HELLO,
  SPRING,
  GROOVY,
  CLOJURE,
  SCALAC,
  CHECKSTYLE;

  private static final Path SOURCES = Project.ROOT.resolve("benchmarks/applications");

  public Workload prepare() throws IOException {
    Workload java = new Workload(toString(), List.of());
    return switch (this) {
      case HELLO -> java.with(Workload.of(Hello.class).arguments().toArray());
      case SPRING -> java.with("-jar", library());
      case GROOVY ->
          java.with("-cp", classPath(), "groovy.ui.GroovyMain", SOURCES.resolve("words.groovy"));
      case CLOJURE -> java.with("-cp", classPath(), "clojure.main", SOURCES.resolve("words.clj"));
      case SCALAC ->
          java.with("-cp", classPath(), "scala.tools.nsc.Main", "-usejavacp")
              .with("-d", Project.scratch("scala-classes"), SOURCES.resolve("Words.scala"));
      case CHECKSTYLE ->
          java.with("-cp", classPath(), "com.puppycrawl.tools.checkstyle.Main")
              .with("-c", "/google_checks.xml", SOURCES.resolve("library/src/main/java"));
    };
  }

  private static Path library() throws IOException {
    Path jar = SOURCES.resolve("library/target/library.jar");
    make(jar, SOURCES.resolve("library"), "package");
    return jar;
  }

  private String classPath() throws IOException {
    Path file = Project.TARGET.resolve(this + ".classpath");
    make(
        file,
        SOURCES,
        "-P" + this,
        "dependency:build-classpath",
        "-DincludeScope=runtime",
        "-Dmdep.regenerateFile",
        "-Dmdep.outputFile=" + file);
    return Files.readString(file);
  }

  /** Runs Maven on a project, unless the product is newer than its sources. */
  private static void make(Path product, Path project, String... goals) throws IOException {
    long made = product.toFile().lastModified();
    try (Stream<Path> files = Files.walk(project)) {
      if (files
          .filter(f -> f.startsWith(project.resolve("src")) || f.endsWith("pom.xml"))
          .allMatch(f -> f.toFile().lastModified() < made)) {
        return;
      }
    }
    List<String> command = new ArrayList<>(List.of("mvn", "-B", "-q", "-f", project.toString()));
    command.addAll(List.of(goals));
    System.err.println("Building " + product.getFileName());
    Run.toEnd(command, Project.scratch("maven"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
