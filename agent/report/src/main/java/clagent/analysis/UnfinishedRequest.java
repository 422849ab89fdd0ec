package clagent.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import clagent.format.Cause;
import clagent.format.event.Occurrence;
import clagent.format.event.OpenRequest;
import clagent.format.event.ResourceCopy;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request for a class that had not ended when the recording did.
 *
 * @param delegationPath the loaders that it had consulted
 * @param sources the jars and directories within its reach that hold the class
 */
public record UnfinishedRequest(
    String className,
    List<String> delegationPath,
    Cause cause,
    @Nullable String requester,
    @Nullable String onBehalfOf,
    String thread,
    long ageNanos,
    List<String> sources) {

  /** Oldest first. */
  public static List<UnfinishedRequest> in(Trace trace) {
    List<Occurrence<OpenRequest>> seen = trace.occurrences(OpenRequest.class);
    if (seen.isEmpty()) {
      return List.of();
    }
    Set<Long> ended =
        Stream.concat(
                trace.loads().stream().map(Load::spanId),
                seen.stream()
                    .map(Occurrence::fact)
                    .filter(OpenRequest::ended)
                    .map(OpenRequest::spanId))
            .collect(toSet());
    Map<String, List<String>> sources =
        trace.facts(ResourceCopy.class).stream()
            .collect(
                groupingBy(
                    copy -> copy.loader().id() + " " + copy.resource(),
                    mapping(ResourceCopy::source, toList())));
    return Groups.of(
            seen.stream().filter(look -> !ended.contains(look.fact().spanId())),
            look -> look.fact().spanId())
        .map(looks -> of(looks.get(looks.size() - 1), sources, trace))
        .sorted(Groups.largestFirst(UnfinishedRequest::ageNanos))
        .toList();
  }

  private static UnfinishedRequest of(
      Occurrence<OpenRequest> look, Map<String, List<String>> sources, Trace trace) {
    OpenRequest open = look.fact();
    String file =
        open.initiatingLoader().id() + " " + open.className().replace('.', '/') + ".class";
    return new UnfinishedRequest(
        open.className(),
        List.of(open.delegationPath().split(" > ", -1)),
        open.cause(),
        open.requester(),
        open.onBehalfOf(),
        open.owner(),
        open.age() + trace.end() - look.start(),
        sources.getOrDefault(file, List.of()).stream().distinct().toList());
  }

  /** A sentence, given what to call each loader. */
  public String describe(UnaryOperator<String> label) {
    return "A request for %s had not ended after %s: by %s%s in %s, on thread %s, through %s%s"
        .formatted(
            className,
            Words.time(ageNanos),
            cause,
            onBehalfOf == null ? "" : " of " + onBehalfOf,
            Words.caller(requester),
            thread,
            Names.path(delegationPath, label),
            sources.isEmpty()
                ? ""
                : "; the class is in " + Words.some(Groups.distinct(sources, Names::shortSource)));
  }
}
