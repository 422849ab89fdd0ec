package clagent.analysis.summary;

import static java.util.stream.Collectors.toSet;

import clagent.analysis.Definition;
import clagent.analysis.Trace;
import clagent.analysis.UnfinishedRequest;
import clagent.format.event.PathEntry;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A jar on a loader's path that holds classes, of which no loader loaded any. */
public record UnusedJar(String source, long classes) {
  /** Largest first. None is named where definitions are missing: any jar may have been used. */
  public static List<UnusedJar> in(Trace trace) {
    if (Gaps.missingDefinitions(trace) > 0) {
      return List.of();
    }
    Set<String> used =
        Stream.concat(
                trace.definitions().stream().map(Definition::source),
                UnfinishedRequest.in(trace).stream().flatMap(request -> request.sources().stream()))
            .collect(toSet());
    return trace.facts(PathEntry.class).stream()
        .map(entry -> new UnusedJar(entry.source(), entry.classCount()))
        .filter(jar -> jar.classes() > 0 && !used.contains(jar.source()))
        .distinct()
        .sorted(Comparator.comparingLong(UnusedJar::classes).reversed())
        .toList();
  }
}
