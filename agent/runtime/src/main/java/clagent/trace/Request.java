package clagent.trace;

import clagent.classes.DelegationPath;
import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.RepeatedRequest;
import clagent.format.Cause;
import clagent.format.Outcome;
import clagent.format.event.ClassLoad;
import clagent.format.event.OpenRequest;
import clagent.format.event.PassiveReference;
import clagent.hotspot.Classes;
import org.jspecify.annotations.Nullable;

/** One request for a class, however many loaders it passes. */
public final class Request extends TimedCall {
  public final String name;
  final Namespace namespace;
  private final Hop first;
  private final @Nullable RepeatedRequest repeat;
  private @Nullable LoadCause cause;

  /** Whether the recording has been told that it is open. */
  private volatile boolean seenOpen;

  DelegationPath path;

  /** The class that a loader on the way returned, and the depth of the first to return it. */
  @Nullable Object supplied;

  int suppliedAt;

  boolean defined;

  /** A definition that only the transformer saw: one by the bootstrap loader, or out of CDS. */
  @Nullable Reading served;

  Request(ThreadTrace thread, Namespace namespace, String name) {
    super(thread);
    this.name = name;
    this.namespace = namespace;
    this.first = new Hop(this, namespace.loader, 0);
    this.path = namespace.path;
    this.repeat = namespace.repeats.get(name);
  }

  @Override
  void begin() {
    if (repeat == null) {
      long entered = System.nanoTime();
      cause = LoadCause.ofSupertype(this);
      Caller caller = null;
      if (cause == null) {
        caller = Caller.walker(parent).walk(Caller.nearest());
        cause = LoadCause.find(this, caller);
      }
      id(); // Before another thread can ask for it.
      start(ClassLoad.class, entered, caller, cause.isLinkingOfKnownClass());
      tracing.requests.add(this);
      started = System.nanoTime(); // Adding it may have woken a thread, which takes long.
    } else if (repeat.outcome != Outcome.ALREADY_LOADED) {
      startRepeat(); // Even the clock would cost as much as a repeated hit.
    }
  }

  boolean isRepeat() {
    return repeat != null;
  }

  /** Whether code asked for the name, where the JVM would turn a miss into an error. */
  boolean isByName() {
    Cause why = cause == null ? Cause.REPEAT : cause.settle(null).cause();
    return why == Cause.REFLECTION || why == Cause.EXPLICIT_LOAD || why == Cause.REPEAT;
  }

  @Nullable String requester() {
    return cause == null ? null : cause.requester();
  }

  @Override
  Hop hop() {
    return first;
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    long nanos = stop();
    if (repeat == null) {
      tracing.requests.remove(this);
      if (seenOpen && cause != null) {
        tracing.sink.add(asOpen(cause, true)); // Unlike its ClassLoad, this is kept in a full file.
      }
    }
    Outcome outcome = outcome(result, thrown);
    if (repeat == null || repeat.outcome != outcome) {
      return report((Class<?>) result, thrown, outcome, nanos);
    }
    tracing.repeats.count(repeat, nanos);
    return null;
  }

  /** Tells the recording, from another thread, that this request may never end. */
  void reportOpen(boolean again) {
    if (cause != null && (again || !seenOpen)) {
      boolean news = !seenOpen;
      seenOpen = true;
      tracing.sink.add(asOpen(cause, false));
      if (news) {
        tracing.jars.findCopies(namespace, name.replace('.', '/') + ".class", false);
      }
    }
  }

  private OpenRequest asOpen(LoadCause why, boolean ended) {
    return new OpenRequest(
        name,
        namespace.loader.ref,
        path.names(),
        why.cause(),
        why.requester(),
        why.onBehalfOf(),
        owner.getName(),
        ageNanos(),
        id(),
        ended);
  }

  private Outcome outcome(@Nullable Object result, @Nullable Throwable thrown) {
    if (result != null) {
      return defined || served != null || definedAside((Class<?>) result)
          ? Outcome.DEFINED
          : Outcome.ALREADY_LOADED;
    }
    return thrown == null || thrown instanceof ClassNotFoundException
        ? Outcome.NOT_FOUND
        : Outcome.ERROR;
  }

  /** Whether the loader defined it meanwhile on another thread, or under another name. */
  private boolean definedAside(Class<?> type) {
    KnownClass known = started == 0 ? null : tracing.loaders.known(type);
    return known != null && known.wasDefinedUnaskedSince(started);
  }

  private @Nullable Object report(
      @Nullable Class<?> type, @Nullable Throwable thrown, Outcome outcome, long nanos) {
    namespace.loader.noteUse();
    KnownLoader definer = null;
    KnownClass known = null;
    if (type != null && !Loaders.isAgents(Classes.loaderOf(type))) {
      definer = tracing.loaders.of(type).loader;
      known = tracing.loaders.known(type);
      if (served != null) {
        Defining.served(tracing, served, type);
      }
    }
    Reason reason = (cause != null ? cause : lateCause()).settle(known);
    int definingDepth = type == null ? -1 : type == supplied ? suppliedAt : 0;
    if (outcome == Outcome.DEFINED && definer != null && path.depthOf(definer) < 0) {
      path = path.then(definer, ++definingDepth); // It was reached on another thread, or natively.
    }
    if (outcome != Outcome.DEFINED) {
      tracing.repeats.note(this, outcome, definer, definingDepth);
    } else if (type != null && definer != null && known != null && known.inScope) {
      notePassive(type, definer, reason);
    }
    tracing.totals.requests(outcome, reason.cause()).increment();
    tracing.totals.loadTime.record(nanos);
    tracing.totals.delegationDepth.record(path.farthest());
    String failure = outcome == Outcome.ERROR ? FailureText.chain(thrown) : null;
    return record(
        new ClassLoad(
            name,
            namespace.loader.ref,
            definer == null ? null : definer.ref,
            path.names(),
            path.hops(),
            path.farthest(),
            definingDepth,
            outcome,
            reason.cause(),
            reason.requester(),
            reason.onBehalfOf(),
            failure,
            1,
            null,
            selfNanos(),
            pauseNanos(),
            id(),
            parentId()));
  }

  /** For a request that was taken for a repeat, and then had another outcome. */
  private LoadCause lateCause() {
    LoadCause supertype = LoadCause.ofSupertype(this);
    return supertype != null ? supertype : LoadCause.find(this, Caller.find());
  }

  private void notePassive(Class<?> type, KnownLoader definer, Reason reason) {
    Cause kind = reason.cause();
    if (kind.isPassive() && !Classes.isInitialized(type)) {
      tracing.totals.references(kind).increment();
      tracing.sink.add(new PassiveReference(type.getName(), definer.ref, kind, reason.requester()));
    }
  }
}
