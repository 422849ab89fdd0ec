package clagent.analysis.advice;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.advice.Remedy.RemedyKind;
import clagent.format.SourceKind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** An archive whose classes are read from jars inside it, which is slower than from plain jars. */
record FatJar(String path, List<Fetch> fetches) {
  private static final String FOLDER = "extracted";

  /** Spring Boot has had its extract command since 3.3. */
  private static final Pattern EXTRACTS_ITSELF =
      Pattern.compile("!/BOOT-INF/lib/spring-boot-(?:3\\.(?:[3-9]|\\d\\d)|[4-9])\\.");

  /** The one that most classes came from. */
  static Optional<FatJar> in(Trace trace) {
    List<Fetch> nested = Fetch.in(trace, each -> each.sourceKind() == SourceKind.NESTED_JAR);
    return Groups.of(nested.stream(), FatJar::outer)
        .max(Comparator.comparingInt(List::size))
        .map(same -> new FatJar(outer(same.get(0)), same));
  }

  static Optional<Remedy> advise(Trace trace) {
    return in(trace).map(FatJar::remedy);
  }

  /** What follows {@code java} to start the extracted program, where that is known. */
  Optional<String> extractedLaunch() {
    return from(EXTRACTS_ITSELF)
        ? Optional.of("-jar " + Shell.quoted(FOLDER + "/" + Names.shortSource(path)))
        : Optional.empty();
  }

  private Remedy remedy() {
    String jar = Shell.quoted(path);
    List<String> commands = List.of();
    if (extractedLaunch().isPresent()) {
      commands =
          List.of(
              "java -Djarmode=tools -jar " + jar + " extract --destination " + FOLDER,
              "java " + extractedLaunch().get());
    } else if (from(Pattern.compile("!/BOOT-INF/"))) {
      commands =
          List.of(
              "unzip -q " + jar + " -d " + FOLDER,
              "java -cp '%1$s/BOOT-INF/classes:%1$s/BOOT-INF/lib/*' START_CLASS".formatted(FOLDER));
    }
    return new Remedy(
        RemedyKind.EXTRACT_JAR,
        Groups.sum(fetches, Fetch::readNanos),
        "Extract " + Names.shortSource(path) + ", and run it from the files",
        List.of(
            "That is the time to find and read %s inside it. Plain jars need a part of it."
                .formatted(Words.count(fetches.size(), "class"))),
        commands);
  }

  private boolean from(Pattern source) {
    return Groups.distinct(fetches, fetch -> fetch.definition().source()).stream()
        .anyMatch(source.asPredicate());
  }

  private static String outer(Fetch fetch) {
    String source = fetch.definition().source();
    int inner = source.indexOf("!/");
    return inner < 0 ? source : source.substring(0, inner);
  }
}
