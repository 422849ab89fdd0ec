package clagent.analysis.blame;

import clagent.analysis.CallPath;
import clagent.analysis.Definition;
import clagent.analysis.Init;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.Words;
import clagent.analysis.blame.Owners.Owner;
import clagent.analysis.blame.Owners.Party;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the user's part in the events of one trace. Each stack is folded once. */
public final class Blames {
  private record Step(Route before, String name, Blame.@Nullable Leg leg) {}

  private final Trace trace;
  private final OwnCode own;
  private final Owners owners;
  private final IdentityHashMap<CallPath, Route> folded = new IdentityHashMap<>();
  private final Map<Step, Route> routes = new HashMap<>();

  private Blames(Trace trace, OwnCode own) {
    this.trace = trace;
    this.own = own;
    owners = new Owners(trace, own);
  }

  public static Blames of(Trace trace) {
    return trace.derived(Blames.class, () -> new Blames(trace, OwnCode.byDefault(trace)));
  }

  /** Says which classes are the user's, in place of the default, before anything is blamed. */
  public static void assign(Trace trace, List<String> patterns) {
    trace.derived(Blames.class, () -> new Blames(trace, OwnCode.matching(patterns, trace)));
  }

  public OwnCode ownCode() {
    return own;
  }

  /** Whether a place, such as "a.B.method:12", is in the user's code. */
  public synchronized boolean isOwn(String place) {
    return owners.of(Names.packageOf(place)).party() == Party.USER;
  }

  /** For any event that has a stack, a requester, or both. */
  public Blame at(String event, List<StackTraceElement> stack, @Nullable String requester) {
    CallPath path = CallPath.of(stack);
    Route route = route(path, requester);
    return new Blame(event, route.own(), route.way(), new Places(path), path.isWhole());
  }

  public Blame at(Span span) {
    String verb =
        span instanceof Load load ? load.succeeded() ? "loaded" : "asked for" : "initialized";
    return at(span.className() + " was " + verb, callers(span), span.requester());
  }

  /** Where it was made, or else the request that led to it. */
  public Blame at(Definition definition) {
    Load request = requestFor(definition);
    return request != null
        ? at(request)
        : at(definition.className() + " was defined", definition.stack(), definition.requester());
  }

  /** The nearest frame of the user's, or else the requester, for a sentence. */
  public String nearest(Span span) {
    String mine = route(span).own();
    return mine == null ? Words.caller(span.requester()) : mine;
  }

  public Route route(Span span) {
    return route(callers(span), span.requester());
  }

  public Route route(Definition definition) {
    Load request = requestFor(definition);
    return request != null ? route(request) : route(definition.stack(), definition.requester());
  }

  /**
   * The way into the library that a span's class is of; null for the user's own, and for a miss.
   */
  public synchronized @Nullable Entrance entrance(Span span) {
    TracedClass traced = trace.classOf(span);
    Owner owner = traced == null ? null : owners.of(traced);
    if (owner == null || owner.party() == Party.USER) {
      return null;
    }
    Route route = route(span);
    Route step = route.stepInto(owner.library());
    String requester = span.requester();
    boolean outside =
        requester != null
            && !owners.of(Names.packageOf(requester)).library().equals(owner.library());
    String from = step != null ? step.calledFrom() : outside ? requester : null;
    return new Entrance(owner.library(), from, route.own());
  }

  /** The stack that led to a span. That of an initializer has the initializer itself on top. */
  public CallPath callers(Span span) {
    CallPath stack = span.stack();
    return span instanceof Init
            && !stack.isEmpty()
            && stack.top().getMethodName().equals("<clinit>")
            && stack.top().getClassName().equals(span.className())
        ? stack.caller()
        : stack;
  }

  private @Nullable Load requestFor(Definition definition) {
    TracedClass traced = trace.find(definition.className(), definition.loader());
    return definition.requested() && definition.failure() == null && traced != null
        ? traced.load()
        : null;
  }

  private synchronized Route route(CallPath stack, @Nullable String requester) {
    if (stack.isEmpty() && !stack.isWhole()) {
      // The requester is the nearest frame outside the JDK, so if it is the user's, none is nearer.
      return requester != null && isOwn(requester)
          ? step(Route.UNRECORDED, requester, null)
          : Route.UNRECORDED;
    }
    Deque<CallPath> unfolded = new ArrayDeque<>();
    CallPath path = downTo(requester, stack);
    for (; !path.isEmpty() && !folded.containsKey(path); path = path.caller()) {
      unfolded.push(path);
    }
    Route route = folded.getOrDefault(path, path.isWhole() ? Route.WHOLE : Route.CUT);
    for (CallPath next : unfolded) {
      route = fold(route, next);
      folded.put(next, route);
    }
    return route;
  }

  /** Above the requester are the JDK and the loaders at work, which only do as they were asked. */
  private static CallPath downTo(@Nullable String requester, CallPath stack) {
    for (CallPath path = stack; requester != null && !path.isEmpty(); path = path.caller()) {
      if (requester.startsWith(path.top().getClassName())
          && requester.equals(CallPath.place(path.top()))) {
        return path;
      }
    }
    return stack;
  }

  private Route fold(Route before, CallPath path) {
    Owner owner = owners.of(path.top().getClassName());
    if (passesOn(path.top())) {
      return before;
    } else if (owner.party() == Party.USER) {
      return step(before, CallPath.place(path.top()), null);
    }
    Route earlier = before.stepInto(owner.library());
    if (earlier != null) {
      return earlier;
    }
    CallPath caller = path.caller();
    while (!caller.isEmpty() && passesOn(caller.top())) {
      caller = caller.caller();
    }
    String from = caller.isEmpty() ? null : CallPath.place(caller.top());
    var leg = new Blame.Leg(owner.library(), CallPath.place(path.top()), from);
    return step(before, owner.library(), leg);
  }

  private boolean passesOn(StackTraceElement frame) {
    Party party = owners.of(frame.getClassName()).party();
    return party == Party.JDK || party == Party.GENERATED;
  }

  private Route step(Route before, String name, Blame.@Nullable Leg leg) {
    return routes.computeIfAbsent(
        new Step(before, name, leg), unseen -> new Route(before, name, leg));
  }

  /** A stack as text, made only when it is read: a page blames every class, and lists few. */
  private static final class Places extends AbstractList<String> {
    private final CallPath path;

    Places(CallPath path) {
      this.path = path;
    }

    @Override
    public String get(int index) {
      return CallPath.place(path.get(index));
    }

    @Override
    public int size() {
      return path.size();
    }
  }
}
