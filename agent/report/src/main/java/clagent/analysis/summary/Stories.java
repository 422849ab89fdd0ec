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
import clagent.format.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the stories of the classes whose names were chosen. */
public final class Stories {
  private final Trace trace;
  private final Map<String, List<TracedClass>> classes;
  private final Map<String, List<Passive>> passives;
  private final Map<String, List<Load>> failedLoads;

  /** Hidden and failed definitions, which have no class in the trace. */
  private final Map<String, List<Definition>> others;

  public Stories(Trace trace, Predicate<String> chosen) {
    this.trace = trace;
    classes = index(trace.classes().stream(), TracedClass::name, chosen);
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
            trace.passives().stream().map(Passive::className))
        .flatMap(names -> names);
  }

  /** One story for each loader that defined the name, or else a single one. */
  public Stream<Story> named(String name) {
    List<TracedClass> defined = classes.get(name);
    if (defined != null) {
      return defined.stream().map(this::of);
    }
    Definition other = others.containsKey(name) ? others.get(name).get(0) : null;
    List<Load> failed = failedLoads.getOrDefault(name, List.of());
    return Stream.of(
        new Story(
            name,
            other == null ? null : other.loader().name(),
            origin(other),
            null,
            null,
            List.of(),
            chain(failed.stream().filter(load -> !load.folded()).findFirst().orElse(null)),
            List.of(),
            references(name, passive -> true),
            failedRequests(name, load -> true)));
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
        // Another loader's miss may be this class out of its sight, but its error is of another
        // copy.
        failedRequests(
            traced.name(),
            failed -> failed.failure() == null || failed.delegation().consulted(traced.loader())));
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
        span.failure());
  }

  private List<Story.Reference> references(String name, Predicate<Passive> toThisClass) {
    return passives.getOrDefault(name, List.of()).stream()
        .filter(toThisClass)
        .map(passive -> new Story.Reference(passive.kind(), passive.requester()))
        .distinct()
        .toList();
  }

  private List<Story.FailedRequest> failedRequests(String name, Predicate<Load> ofThisClass) {
    return Groups.of(
            failedLoads.getOrDefault(name, List.of()).stream().filter(ofThisClass),
            load -> Arrays.asList(load.loader().family(), load.requester(), load.outcome()))
        .map(
            alike ->
                new Story.FailedRequest(
                    alike.get(0).delegation().names(),
                    alike.get(0).requester(),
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
