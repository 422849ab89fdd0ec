package clagent.analysis.summary;

import static java.util.stream.Collectors.groupingBy;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Load;
import clagent.analysis.Passive;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.UnfinishedRequest;
import clagent.analysis.blame.Blame;
import clagent.analysis.blame.Blames;
import clagent.format.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the stories of the classes whose names were chosen. */
public final class Stories {
  private static final int FEW_COPIES = 3;

  private final Trace trace;
  private final Blames blames;
  private final Map<String, Attempts> attempts = new ConcurrentHashMap<>();
  private final Map<String, List<TracedClass>> classes;
  private final Map<String, List<Passive>> passives;
  private final Map<String, List<Load>> failedLoads;
  private final Map<String, List<UnfinishedRequest>> openRequests;

  /** Hidden and failed definitions, which have no class in the trace. */
  private final Map<String, List<Definition>> others;

  public Stories(Trace trace, Predicate<String> chosen) {
    this.trace = trace;
    blames = Blames.of(trace);
    classes = index(trace.classes().stream(), TracedClass::name, chosen);
    openRequests =
        index(UnfinishedRequest.in(trace).stream(), UnfinishedRequest::className, chosen);
    passives = index(trace.passives().stream(), Passive::className, chosen);
    failedLoads =
        index(trace.loads().stream().filter(l -> !l.succeeded()), Load::className, chosen);
    others =
        index(
            trace.definitions().stream().filter(d -> d.hidden() || d.failure() != null),
            Definition::className,
            chosen);
  }

  /** Every name that has a story, some more than once. */
  public static Stream<String> names(Trace trace) {
    return Stream.of(
            trace.classes().stream().map(TracedClass::name),
            trace.definitions().stream().map(Definition::className),
            trace.loads().stream().map(Load::className),
            trace.passives().stream().map(Passive::className),
            UnfinishedRequest.in(trace).stream().map(UnfinishedRequest::className))
        .flatMap(names -> names);
  }

  /** One story for each loader that defined the name or failed to, and one for other requests. */
  public Stream<Story> named(String name) {
    List<TracedClass> copies = classes.getOrDefault(name, List.of());
    Stream<Story> defined = copies.stream().map(this::of);
    Stream<Story> rest = classless(name).stream().map(this::of);
    // A short answer would end before it came to the failures.
    return copies.size() > FEW_COPIES ? Stream.concat(rest, defined) : Stream.concat(defined, rest);
  }

  /** What became of the name besides its classes. */
  public List<Attempts.Classless> classless(String name) {
    return attempts(name).classless();
  }

  public Story of(Attempts.Classless attempt) {
    Definition definition = attempt.definition();
    List<Load> failed = attempt.requests();
    Load first = failed.stream().filter(load -> !load.folded()).findFirst().orElse(null);
    boolean definedElsewhere = classes.containsKey(attempt.name());
    return new Story(
        attempt.name(),
        definition == null ? null : definition.loader().name(),
        origin(definition),
        null,
        null,
        List.of(),
        chain(first),
        List.of(),
        references(attempt.name(), passive -> !definedElsewhere),
        failedRequests(failed),
        definition == null ? open(attempt.name()) : List.of(),
        definedElsewhere,
        blame(first, definition),
        null);
  }

  public Story of(TracedClass traced) {
    Load load = traced.generated() ? null : traced.load();
    return new Story(
        traced.name(),
        traced.loader().name(),
        origin(traced.definition()),
        traced.state(),
        traced.unfinished(),
        load == null ? List.of() : load.delegation().names(),
        chain(load),
        chain(traced.init()),
        references(traced.name(), p -> p.loader() == traced.loader() || p.kind() == Cause.CONSTANT),
        failedRequests(failedRequestsFor(traced)),
        open(traced.name()),
        classes.getOrDefault(traced.name(), List.of()).size() > 1,
        blame(load, traced.definition()),
        traced.init() == null ? null : blames.at(traced.init()));
  }

  private @Nullable Blame blame(@Nullable Load request, @Nullable Definition definition) {
    return request != null ? blames.at(request) : definition == null ? null : blames.at(definition);
  }

  /** The failed requests that are told in the story of this copy. */
  public List<Load> failedRequestsFor(TracedClass traced) {
    return failedLoads.containsKey(traced.name())
        ? attempts(traced.name()).requestsFor(traced)
        : List.of();
  }

  private List<UnfinishedRequest> open(String name) {
    return openRequests.getOrDefault(name, List.of());
  }

  private Attempts attempts(String name) {
    return attempts.computeIfAbsent(
        name,
        unused ->
            new Attempts(
                name,
                classes.getOrDefault(name, List.of()),
                others.getOrDefault(name, List.of()),
                failedLoads.getOrDefault(name, List.of())));
  }

  private static Story.@Nullable Origin origin(@Nullable Definition definition) {
    return definition == null
        ? null
        : new Story.Origin(
            definition.source(),
            definition.size(),
            definition.inScope(),
            definition.hasInitializer(),
            definition.requested(),
            definition.requester(),
            definition.thread().name(),
            definition.nanos(),
            definition.untraced(),
            definition.failure());
  }

  private List<Story.Step> chain(@Nullable Span last) {
    List<Story.Step> steps = new ArrayList<>();
    for (Span span : last == null ? List.<Span>of() : trace.chain(last)) {
      // A subclass is the reason for its superclass's initializer, but runs after it.
      if (span instanceof Init && span.onBehalfOf() != null) {
        TracedClass subtype = trace.find(span.onBehalfOf(), span.loader());
        if (subtype != null && subtype.init() != null) {
          steps.add(step(subtype.init()));
        }
      }
      steps.add(step(span));
    }
    return steps;
  }

  private Story.Step step(Span span) {
    return new Story.Step(
        span instanceof Load ? Story.Action.LOAD : Story.Action.INIT,
        span.className(),
        span.cause(),
        span.requester(),
        span.onBehalfOf(),
        span.thread().name(),
        span.start() - trace.start(),
        span.selfNanos(),
        span.totalNanos(),
        span.delays().phrases(),
        span.failure());
  }

  private List<Story.Reference> references(String name, Predicate<Passive> toThisClass) {
    return passives.getOrDefault(name, List.of()).stream()
        .filter(toThisClass)
        .map(passive -> new Story.Reference(passive.kind(), passive.requester()))
        .distinct()
        .toList();
  }

  private List<Story.FailedRequest> failedRequests(List<Load> failed) {
    return Groups.of(
            failed.stream(),
            load -> Arrays.asList(load.loader().family(), load.requester(), load.outcome()))
        .map(
            alike ->
                new Story.FailedRequest(
                    alike.get(0).delegation().names(),
                    alike.get(0).requester(),
                    blames.route(alike.get(0)).own(),
                    alike.get(0).thread().name(),
                    Groups.sum(alike, Load::count),
                    Groups.sum(alike, Load::selfNanos),
                    alike.get(0).failure()))
        .toList();
  }

  private static <T> Map<String, List<T>> index(
      Stream<T> items, Function<T, String> name, Predicate<String> chosen) {
    return items.filter(item -> chosen.test(name.apply(item))).collect(groupingBy(name));
  }
}
