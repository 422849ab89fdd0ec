package clagent.analysis;

import clagent.count.Cause;
import clagent.count.InitState;
import clagent.count.LoaderKind;
import clagent.count.Outcome;
import clagent.count.SourceKind;
import clagent.count.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;

/** Turns events, in whatever order the recording holds them, into a trace. */
final class TraceBuilder {
  /** Half of all events; requests and their hops say as much. */
  private static final Set<String> BULK = Set.of("clagent.FindClass", "jdk.ClassLoad");

  private final Trace trace = new Trace();
  private final Fields fields = new Fields(trace);

  void add(RecordedEvent event) {
    String type = event.getEventType().getName();
    if (BULK.contains(type)) {
      return;
    }
    long start = Fields.nanos(event.getStartTime());
    long end = Fields.nanos(event.getEndTime());
    switch (type) {
      case "clagent.ClassLoad" -> addLoad(event, start, end);
      case "clagent.ClassInit" -> addInit(event, start, end);
      case "clagent.ClassDefine" -> addDefinition(event, start, end);
      case "clagent.PassiveReference" -> addPassive(event);
      case "clagent.ClassState" -> addState(event, start);
      case "clagent.Loader" -> addLoader(event, start);
      case "clagent.Agent" -> addAgent(event, start);
      case "clagent.Total" ->
          trace.totals.merge(fields.text(event, "name"), event.getLong("value"), Math::max);

      case "jdk.JavaMonitorEnter" -> addMonitorWait(event, start, end);
      case "jdk.GarbageCollection" ->
          trace.collections.add(
              new GarbageCollection(
                  fields.text(event, "name"), fields.text(event, "cause"), start, end));
      default -> {
        if (type.startsWith("clagent.")) {
          trace.otherEvents.computeIfAbsent(type, unused -> new ArrayList<>()).add(event);
        }
      }
    }
    if (type.startsWith("clagent.")) {
      trace.start = Math.min(trace.start, start);
      trace.end = Math.max(trace.end, end);
    }
  }

  boolean isEmpty() {
    return trace.start == Long.MAX_VALUE;
  }

  Trace build() {
    trace.loads.sort(Comparator.comparingLong(Load::start));
    trace.inits.sort(Comparator.comparingLong(Init::start));
    trace.definitions.sort(Comparator.comparingLong(Definition::start));
    trace.collections.sort(Comparator.comparingLong(GarbageCollection::start));
    trace
        .otherEvents
        .values()
        .forEach(all -> all.sort(Comparator.comparing(RecordedEvent::getStartTime)));
    Set<Long> enclosing = trace.spans().map(Span::parentSpanId).collect(Collectors.toSet());
    trace
        .spans()
        .filter(span -> span.spanId() != 0 && enclosing.contains(span.spanId()))
        .forEach(span -> trace.enclosingSpans.put(span.spanId(), span));
    for (Load load : trace.loads) {
      if (load.definer() != null && load.succeeded() && !load.folded()) {
        TracedClass loaded = tracedClass(load.className(), load.definer());
        if (loaded.load == null
            || (loaded.load.outcome() != Outcome.DEFINED && load.outcome() == Outcome.DEFINED)) {
          loaded.load = load;
        }
      }
    }
    if (trace.total(Tally.DROPPED_EVENTS.name()) > 0) {
      // The news that such a class was initialized later may be among what was dropped.
      trace.classes.stream()
          .filter(c -> c.state == InitState.NOT_INITIALIZED)
          .forEach(c -> c.state = null);
    }
    UnfinishedInit.markIn(trace);
    return trace;
  }

  private void addLoad(RecordedEvent event, long start, long end) {
    Cause cause = Cause.valueOf(event.getValue("cause"));
    boolean folded = cause == Cause.REPEAT;
    trace.loads.add(
        new Load(
            fields.text(event, "className"),
            fields.loader(event, "initiatingLoader", "initiatingLoaderId"),
            fields.optionalLoader(event, "definingLoader", "definingLoaderId"),
            fields.delegation(event),
            Outcome.valueOf(event.getValue("outcome")),
            cause,
            fields.optionalText(event, "requester"),
            fields.optionalText(event, "onBehalfOf"),
            fields.optionalText(event, "failure"),
            event.getLong("count"),
            folded ? fields.namedThread(event, "sampledThread") : fields.thread(event.getThread()),
            start,
            folded ? start : end,
            event.getLong("selfTime"),
            event.getLong("spanId"),
            event.getLong("parentSpanId")));
  }

  private void addInit(RecordedEvent event, long start, long end) {
    Init init =
        new Init(
            fields.text(event, "className"),
            fields.loader(event),
            Cause.valueOf(event.getValue("trigger")),
            fields.optionalText(event, "requester"),
            fields.optionalText(event, "onBehalfOf"),
            fields.optionalText(event, "enclosingInit"),
            fields.optionalText(event, "failure"),
            fields.optionalText(event, "failedAt"),
            fields.thread(event.getThread()),
            start,
            end,
            event.getLong("selfTime"),
            event.getLong("spanId"),
            event.getLong("parentSpanId"));
    trace.inits.add(init);
    TracedClass traced = tracedClass(init.className(), init.loader());
    if (!event.getBoolean("unfinished")) {
      traced.init = init;
    }
  }

  private void addDefinition(RecordedEvent event, long start, long end) {
    Definition definition =
        new Definition(
            fields.text(event, "className"),
            fields.loader(event),
            fields.text(event, "source"),
            SourceKind.valueOf(event.getValue("sourceKind")),
            event.getInt("size"),
            event.getLong("checksum"),
            event.getBoolean("hidden"),
            event.getBoolean("inScope"),
            event.getBoolean("hasInitializer"),
            event.getBoolean("requested"),
            fields.optionalText(event, "requester"),
            fields.optionalText(event, "untraced"),
            fields.optionalText(event, "failure"),
            fields.thread(event.getThread()),
            start,
            end - start);
    trace.definitions.add(definition);
    if (!definition.hidden() && definition.failure() == null) {
      tracedClass(definition.className(), definition.loader()).definition = definition;
    }
  }

  private void addPassive(RecordedEvent event) {
    trace.passives.add(
        new Passive(
            fields.text(event, "className"),
            fields.loader(event),
            Cause.valueOf(event.getValue("kind")),
            fields.optionalText(event, "requester")));
  }

  private void addState(RecordedEvent event, long time) {
    TracedClass seen = tracedClass(fields.text(event, "className"), fields.loader(event));
    if (time >= seen.stateTime) {
      seen.state = InitState.valueOf(event.getValue("state"));
      seen.stateTime = time;
    }
  }

  private void addLoader(RecordedEvent event, long time) {
    Loader loader = fields.loader(event);
    switch (fields.text(event, "change")) {
      case "CLOSED" -> loader.closed = Math.min(loader.closed, time);
      case "COLLECTED" -> loader.collected = Math.min(loader.collected, time);
      default -> loader.created = Math.min(loader.created, time);
    }
    if (loader.kind == null || loader.created == time) {
      loader.className = fields.optionalText(event, "loaderClass");
      loader.kind = LoaderKind.valueOf(event.getValue("kind"));
      loader.parent = fields.optionalLoader(event, "parentLoader", "parentLoaderId");
      loader.parallelCapable = event.getBoolean("parallelCapable");
      loader.createdBy = fields.optionalText(event, "requester");
    }
  }

  private void addAgent(RecordedEvent event, long time) {
    if (trace.agent == null || time >= trace.agent.time()) {
      trace.agent =
          new AgentInfo(
              fields.text(event, "version"),
              event.getInt("format"),
              fields.text(event, "javaVersion"),
              fields.text(event, "inits"),
              fields.optionalText(event, "include"),
              fields.optionalText(event, "exclude"),
              fields.text(event, "detail"),
              event.getBoolean("ended"),
              time);
    }
  }

  private void addMonitorWait(RecordedEvent event, long start, long end) {
    RecordedClass monitor = event.getClass("monitorClass");
    if (monitor != null) {
      var owner = event.getThread("previousOwner");
      trace.monitorWaits.add(
          new MonitorWait(
              fields.shared(Objects.toString(monitor.getName())),
              fields.thread(event.getThread()),
              owner == null ? null : fields.thread(owner),
              start,
              end));
    }
  }

  private TracedClass tracedClass(String name, Loader loader) {
    TracedClass known = loader.classes.get(name);
    if (known == null) {
      known = new TracedClass(name, loader);
      loader.classes.put(name, known);
      trace.classes.add(known);
    }
    return known;
  }
}
