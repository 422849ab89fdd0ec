package clagent.jfr;

import clagent.classes.KnownLoader;
import clagent.format.Cause;
import clagent.format.InitState;
import clagent.trace.Sink;
import jdk.jfr.Event;
import org.jspecify.annotations.Nullable;

/** Writes finished spans as JFR events, for whichever recordings are running. */
final class JfrSink extends Sink {
  private final Budget budget;

  JfrSink(Budget budget) {
    this.budget = budget;
  }

  @Override
  public Object begin(Kind kind) {
    Event event =
        switch (kind) {
          case LOAD -> new ClassLoadEvent();
          case FIND -> new FindClassEvent();
          case DEFINE -> new ClassDefineEvent();
          case INIT -> new ClassInitEvent();
        };
    event.begin();
    return event;
  }

  @Override
  public @Nullable Object loaded(@Nullable Object timing, Load load) {
    String path = load.path().names();
    boolean admitted =
        load.reason().cause() == Cause.REPEAT
            ? budget.admitFolded(load.className())
            : budget.admit(load.className(), load.failure(), true, path, load.reason().requester());
    if (!admitted) {
      return null;
    }
    ClassLoadEvent event = timing instanceof ClassLoadEvent begun ? begun : new ClassLoadEvent();
    event.className = load.className();
    event.initiatingLoader = load.initiatingLoader().name;
    event.initiatingLoaderId = load.initiatingLoader().id;
    KnownLoader definer = load.definingLoader();
    event.definingLoader = definer == null ? null : definer.name;
    event.definingLoaderId = definer == null ? -1 : definer.id;
    event.delegationPath = path;
    event.delegationHops = load.path().hops();
    event.delegationDepth = load.path().farthest();
    event.definingDepth = load.definingDepth();
    event.outcome = load.outcome().name();
    event.cause = load.reason().cause().name();
    event.requester = load.reason().requester();
    event.onBehalfOf = load.reason().onBehalfOf();
    event.failure = load.failure();
    event.count = load.count();
    event.sampledThread = load.sampledThread();
    event.selfTime = load.nesting().selfNanos();
    event.spanId = load.nesting().id();
    event.parentSpanId = load.nesting().parentId();
    return event;
  }

  @Override
  public @Nullable Object initialized(@Nullable Object timing, Init init) {
    if (!budget.admit(init.className(), init.failure(), true, init.reason().requester())) {
      return null;
    }
    ClassInitEvent event = timing instanceof ClassInitEvent begun ? begun : new ClassInitEvent();
    event.className = init.className();
    event.loader = init.loader().name;
    event.loaderId = init.loader().id;
    event.trigger = init.reason().cause().name();
    event.scenario = init.reason().cause().scenario();
    event.requester = init.reason().requester();
    event.onBehalfOf = init.reason().onBehalfOf();
    event.enclosingInit = init.enclosingInit();
    event.hasInitializer = init.hasInitializer();
    event.failure = init.failure();
    event.failedAt = init.failedAt();
    event.unfinished = init.unfinished();
    event.selfTime = init.nesting().selfNanos();
    event.spanId = init.nesting().id();
    event.parentSpanId = init.nesting().parentId();
    return event;
  }

  @Override
  public void searched(
      @Nullable Object timing, String className, KnownLoader loader, boolean found) {
    if (budget.admit(className, null, false)) {
      FindClassEvent event = timing instanceof FindClassEvent begun ? begun : new FindClassEvent();
      event.className = className;
      event.loader = loader.name;
      event.loaderId = loader.id;
      event.found = found;
      event.commit();
    }
  }

  @Override
  public void defined(@Nullable Object timing, Definition definition) {
    String source = definition.source().text();
    if (!budget.admit(definition.className(), definition.failure(), false, source)) {
      return;
    }
    ClassDefineEvent event =
        timing instanceof ClassDefineEvent begun ? begun : new ClassDefineEvent();
    event.className = definition.className();
    event.loader = definition.loader().name;
    event.loaderId = definition.loader().id;
    event.source = source;
    event.sourceKind = definition.source().kind().name();
    event.size = definition.bytes().size();
    event.checksum = definition.bytes().checksum();
    event.inScope = definition.bytes().inScope();
    event.hasInitializer = definition.bytes().hasInitializer();
    event.untraced = definition.bytes().untraced();
    event.hidden = definition.hidden();
    event.requested = definition.requested();
    event.requester = definition.requester();
    event.failure = definition.failure();
    event.commit();
  }

  @Override
  public void passive(
      String className, KnownLoader loader, Cause kind, @Nullable String requester) {
    if (budget.admit(className, null, false)) {
      PassiveReferenceEvent event = new PassiveReferenceEvent();
      event.className = className;
      event.loader = loader.name;
      event.loaderId = loader.id;
      event.kind = kind.name();
      event.requester = requester;
      event.fromClassFile = kind == Cause.CONSTANT;
      event.commit();
    }
  }

  @Override
  public void state(String className, KnownLoader loader, InitState state) {
    if (budget.admit(className, null, false)) {
      ClassStateEvent event = new ClassStateEvent();
      event.className = className;
      event.loader = loader.name;
      event.loaderId = loader.id;
      event.initialized = state == InitState.INITIALIZED;
      event.state = state.name();
      event.commit();
    }
  }

  @Override
  public void loader(KnownLoader loader, Change change) {
    if (budget.admit(loader.name, null, false)) {
      LoaderEvent event = new LoaderEvent();
      event.loader = loader.name;
      event.loaderId = loader.id;
      event.change = change.name();
      event.loaderClass = loader.className;
      event.kind = loader.kind.name();
      event.parentLoader = loader.parent == null ? null : loader.parent.name;
      event.parentLoaderId = loader.parent == null ? -1 : loader.parent.id;
      event.parallelCapable = loader.parallelCapable;
      event.requester = loader.requester;
      event.commit();
    }
  }
}
