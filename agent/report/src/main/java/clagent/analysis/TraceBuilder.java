package clagent.analysis;

import clagent.format.Cause;
import clagent.format.InitState;
import clagent.format.Outcome;
import clagent.format.Tally;
import clagent.format.event.AgentState;
import clagent.format.event.ClassDefine;
import clagent.format.event.ClassInit;
import clagent.format.event.ClassLoad;
import clagent.format.event.ClassState;
import clagent.format.event.Fact;
import clagent.format.event.LoaderChange;
import clagent.format.event.LoaderRef;
import clagent.format.event.LoaderWait;
import clagent.format.event.Occurrence;
import clagent.format.event.PassiveReference;
import clagent.format.event.SurvivingLoader;
import clagent.format.event.ThreadRef;
import clagent.format.event.Total;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns facts, in whatever order the recording holds them, into a trace. */
final class TraceBuilder {
  private final Trace trace = new Trace();
  private final Map<String, Delegation> delegations = new HashMap<>();

  void add(Occurrence<?> at) {
    Fact fact = at.fact();
    if (fact instanceof ClassLoad load) {
      addLoad(load, at);
    } else if (fact instanceof ClassInit init) {
      addInit(init, at);
    } else if (fact instanceof ClassDefine definition) {
      addDefinition(definition, at);
    } else if (fact instanceof PassiveReference passive) {
      trace.passives.add(
          new Passive(
              passive.className(), loader(passive.loader()), passive.kind(), passive.requester()));
    } else if (fact instanceof ClassState state) {
      addState(state, at.start());
    } else if (fact instanceof LoaderChange change) {
      addChange(change, at.start());
    } else if (fact instanceof AgentState agent) {
      addAgent(agent, at.start());
    } else if (fact instanceof Total total) {
      trace.totals.merge(total.name(), total.value(), Math::max);
    } else if (fact instanceof LoaderWait wait) {
      addWait(wait, at.start() - wait.age());
    } else {
      if (fact instanceof SurvivingLoader survivor) {
        describe(survivor);
      }
      trace.otherFacts.computeIfAbsent(fact.getClass(), unused -> new ArrayList<>()).add(at);
    }
    trace.start = Math.min(trace.start, at.start());
    trace.end = Math.max(trace.end, at.end());
  }

  void add(MonitorWait wait) {
    trace.monitorWaits.add(wait);
  }

  void add(GarbageCollection collection) {
    trace.collections.add(collection);
  }

  boolean isEmpty() {
    return trace.start == Long.MAX_VALUE;
  }

  Trace build() {
    trace.loads.sort(Comparator.comparingLong(Load::start));
    trace.inits.sort(Comparator.comparingLong(Init::start));
    trace.definitions.sort(Comparator.comparingLong(Definition::start));
    trace.collections.sort(Comparator.comparingLong(GarbageCollection::start));
    trace.otherFacts.values().forEach(all -> all.sort(Comparator.comparingLong(Occurrence::start)));
    JarOpenings.takeOut(trace);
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

  private void addLoad(ClassLoad load, Occurrence<?> at) {
    boolean folded = load.cause() == Cause.REPEAT;
    String sampled = load.sampledThread();
    ThreadRef thread =
        !folded
            ? at.thread()
            : sampled == null ? EventDecoder.NO_THREAD : new ThreadRef(-1, sampled);
    trace.loads.add(
        new Load(
            load.className(),
            loader(load.initiatingLoader()),
            optionalLoader(load.definingLoader()),
            delegations.computeIfAbsent(load.delegationHops(), hops -> delegation(load)),
            load.outcome(),
            load.cause(),
            load.requester(),
            load.onBehalfOf(),
            load.failure(),
            load.count(),
            thread,
            at.start(),
            folded ? at.start() : at.end(),
            load.selfTime() - load.pauseTime(),
            Delays.of(load.pauseTime(), 0, 0),
            load.spanId(),
            load.parentSpanId(),
            folded ? CallPath.NONE : CallPath.of(at.stack())));
  }

  private Delegation delegation(ClassLoad load) {
    List<Delegation.Hop> hops = new ArrayList<>();
    for (var numbers = new StringTokenizer(load.delegationHops(), " :");
        numbers.hasMoreTokens(); ) {
      TracedLoader loader =
          trace.loaders.computeIfAbsent(Long.parseLong(numbers.nextToken()), TracedLoader::new);
      hops.add(new Delegation.Hop(loader, Integer.parseInt(numbers.nextToken())));
    }
    // A recording that began late may name a loader nowhere else.
    String[] names = load.delegationPath().split(" > ", -1);
    for (int i = 0; i < names.length && names.length == hops.size(); i++) {
      loader(new LoaderRef(names[i], hops.get(i).loader().id()));
    }
    return new Delegation(List.copyOf(hops), load.delegationDepth());
  }

  private void addInit(ClassInit fact, Occurrence<?> at) {
    Delays delays = Delays.of(fact.pauseTime(), fact.waitTime(), fact.readyTime());
    Init init =
        new Init(
            fact.className(),
            loader(fact.loader()),
            fact.trigger(),
            fact.requester(),
            fact.onBehalfOf(),
            fact.enclosingInit(),
            fact.failure(),
            fact.failedAt(),
            at.thread(),
            at.start(),
            at.end(),
            Math.max(0, fact.selfTime() - delays.total()),
            delays,
            fact.spanId(),
            fact.parentSpanId(),
            CallPath.of(at.stack()));
    trace.inits.add(init);
    TracedClass traced = tracedClass(init.className(), init.loader());
    if (!fact.unfinished()) {
      traced.init = init;
    }
  }

  private void addDefinition(ClassDefine fact, Occurrence<?> at) {
    Definition definition =
        new Definition(
            fact.className(),
            loader(fact.loader()),
            fact.source(),
            fact.sourceKind(),
            fact.size(),
            fact.checksum(),
            fact.hidden(),
            fact.inScope(),
            fact.hasInitializer(),
            fact.requested(),
            fact.requester(),
            fact.untraced(),
            fact.failure(),
            at.thread(),
            at.start(),
            at.end() - at.start(),
            CallPath.of(at.stack()));
    trace.definitions.add(definition);
    if (!definition.hidden() && definition.failure() == null) {
      tracedClass(definition.className(), definition.loader()).definition = definition;
    }
  }

  private void addState(ClassState fact, long time) {
    TracedClass seen = tracedClass(fact.className(), loader(fact.loader()));
    if (time >= seen.stateTime) {
      seen.state = fact.state();
      seen.stateTime = time;
    }
  }

  private void addChange(LoaderChange fact, long time) {
    TracedLoader loader = loader(fact.loader());
    switch (fact.change()) {
      case CREATED -> loader.created = Math.min(loader.created, time);
      case CLOSED -> loader.closed = Math.min(loader.closed, time);
      case COLLECTED -> loader.collected = Math.min(loader.collected, time);
    }
    if (loader.kind == null || loader.created == time) {
      loader.className = fact.loaderClass();
      loader.kind = fact.kind();
      loader.parent = optionalLoader(fact.parentLoader());
      loader.parallelCapable = fact.parallelCapable();
      loader.createdBy = fact.requester();
    }
  }

  private void addAgent(AgentState fact, long time) {
    if (trace.agent == null || time >= trace.agent.time()) {
      trace.agent =
          new AgentInfo(
              fact.version(),
              fact.format(),
              fact.javaVersion(),
              fact.inits(),
              fact.include().isEmpty() ? null : fact.include(),
              fact.exclude().isEmpty() ? null : fact.exclude(),
              fact.detail(),
              fact.ended(),
              time);
    }
  }

  /** Its own events may have been dropped. */
  private void describe(SurvivingLoader survivor) {
    TracedLoader loader = loader(survivor.loader());
    loader.className = survivor.loaderClass();
    loader.createdBy = survivor.requester();
  }

  private void addWait(LoaderWait wait, long end) {
    String owner = wait.owner();
    add(
        new MonitorWait(
            wait.monitorClass(),
            new ThreadRef(wait.waiterId(), wait.waiter()),
            owner == null ? null : new ThreadRef(wait.ownerId(), owner),
            end - wait.waitTime(),
            end));
  }

  private @Nullable TracedLoader optionalLoader(@Nullable LoaderRef ref) {
    return ref == null ? null : loader(ref);
  }

  private TracedLoader loader(LoaderRef ref) {
    TracedLoader loader = trace.loaders.computeIfAbsent(ref.id(), TracedLoader::new);
    if (loader.name == null) {
      loader.name = ref.name();
    }
    return loader;
  }

  private TracedClass tracedClass(String name, TracedLoader loader) {
    TracedClass known = loader.classes.get(name);
    if (known == null) {
      known = new TracedClass(name, loader);
      loader.classes.put(name, known);
      trace.classes.add(known);
    }
    return known;
  }
}
