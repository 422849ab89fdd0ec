package clagent.trace;

import clagent.Stderr;
import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.hotspot.JdkHooks;
import clagent.weave.Point;
import java.clagent.Hook;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Executable;
import org.jspecify.annotations.Nullable;

/** Turns each call of the hook into the span that it opens, if any. */
final class Tracer implements Hook.Handler {
  private static final int WILL_INITIALIZE = Point.WILL_INITIALIZE.code();
  private static final int FIND_LOADED = Point.FIND_LOADED.code();
  private static final int RESOURCE = Point.RESOURCE.code();
  private static final int ALL_RESOURCES = Point.ALL_RESOURCES.code();

  private final Installation installation;
  private final Tracing tracing;

  Tracer(Installation installation) {
    this.installation = installation;
    this.tracing = installation.tracing;
    InitializedClasses.contains(Object.class);
  }

  @Override
  public boolean skips(int point, @Nullable Object subject) {
    if (point == FIND_LOADED) { // The built-in loaders are reached only through hooked methods.
      return Loaders.isApp(subject) || Loaders.isPlatform(subject);
    } else if (point == RESOURCE || point == ALL_RESOURCES) {
      return Loaders.isPlatform(subject);
    } else if (point != WILL_INITIALIZE) {
      return false;
    }
    Class<?> type = classOf(subject);
    return type == null || InitializedClasses.contains(type);
  }

  @Override
  public boolean addedInitializer(Class<?> type) {
    KnownClass known = tracing.loaders.known(type);
    return known != null && known.hasAddedInitializer();
  }

  @Override
  public void fault(Throwable fault) {
    Stderr.fault(fault);
  }

  @Override
  public @Nullable Hook enter(
      int code, @Nullable Object subject, @Nullable Object detail, int number) {
    Point point = Point.of(code);
    if (point == Point.LOADER_CLOSED && !(subject instanceof ClassLoader)) {
      return null;
    } else if (point == Point.ERROR_MADE && !Failures.mayBeOurs(subject)) {
      return null;
    } else if (point == Point.TRANSFORM) {
      return tracing.otherAgents && detail instanceof Object[] args
          ? OtherAgents.transforming(tracing, args)
          : null;
    }
    ThreadTrace thread = tracing.thread();
    if (thread.isMuted()) {
      return null;
    }
    thread.busy = true;
    try {
      Hop within = thread.top == null ? null : thread.top.hop();
      // A request passes a dozen hooks. Only a repeat cannot afford to have each of them timed.
      boolean timed = within != null && !within.request().isRepeat() && point != Point.INITIALIZER;
      long entered = timed ? System.nanoTime() : 0;
      Hook call =
          point == Point.INITIALIZER
              ? Initialization.open(thread, number != 0) // One frame less to walk.
              : open(thread, point, subject, detail, number);
      if (timed) {
        thread.chargeAgent(entered);
      }
      if (call instanceof OpenCall span) {
        span.begin();
        thread.top = span;
      }
      return call;
    } catch (Throwable fault) {
      Stderr.fault(fault);
      return null;
    } finally {
      thread.busy = false;
    }
  }

  private @Nullable Hook open(
      ThreadTrace thread,
      Point point,
      @Nullable Object subject,
      @Nullable Object detail,
      int number) {
    ClassLoader loader = subject instanceof ClassLoader given ? given : null;
    if (Loaders.isAgents(loader)) {
      OpenCall own = new OpenCall(thread);
      own.mutes = true;
      return own;
    } else if (!JdkHooks.featureOf(point).isOn()) {
      return null;
    }
    String name = detail instanceof String given ? given : null;
    return switch (point) {
      case LOAD ->
          loader == null || name == null ? null : load(thread, tracing.loaders.of(loader), name);
      case LOAD_FROM_BOOTSTRAP, FIND_LOADED ->
          name == null || Hop.current(thread, name) == null
              ? null
              : load(thread, tracing.loaders.of(loader), name);
      case FIND ->
          loader == null || name == null
              ? null
              : Search.open(thread, tracing.loaders.of(loader).loader, name);
      case RESOURCE, ALL_RESOURCES ->
          loader == null || name == null
              ? null
              : ResourceCall.open(thread, loader, name, point == Point.ALL_RESOURCES);
      case NEXT_PROVIDER -> subject == null ? null : ServiceStep.open(thread, subject);
      case FOR_NAME -> name == null ? null : forName(thread, name, true, null);
      case FOR_NAME_IN ->
          name == null
              ? null
              : forName(thread, name, number != 0, tracing.loaders.of(loader).loader);
      case DEFINE, DEFINE_GENERATED, DEFINE_BY_LOOKUP -> {
        DefineCall call =
            detail instanceof Object[] args ? DefineCall.of(point, subject, args) : null;
        yield call == null || Loaders.isAgents(call.loader()) ? null : new Defining(thread, call);
      }
      case WILL_INITIALIZE -> {
        Class<?> type = classOf(subject);
        yield type == null ? null : new Reflective(thread, type);
      }
      case LOADER_CREATED -> {
        if (loader != null) {
          String requester = Caller.LONG.walk(Caller.pastLoaders()).requester();
          tracing.census.created(tracing.loaders.created(loader, requester).loader);
        }
        yield null;
      }
      case LOADER_CLOSED -> loader == null ? null : new Closing(thread, tracing.loaders.of(loader));
      case ERROR_MADE, UNCAUGHT, EXIT -> {
        thread.setResolution(null); // Linking has failed, and may be tried again from elsewhere.
        Failures.hooked(thread, point, subject, number);
        yield null;
      }
      case AGENT_STARTS ->
          subject instanceof Instrumentation theirs
              ? OtherAgents.starting(theirs, installation)
              : null;
      default -> null;
    };
  }

  private static @Nullable Class<?> classOf(@Nullable Object subject) {
    return subject instanceof Executable member ? member.getDeclaringClass() : (Class<?>) subject;
  }

  private static @Nullable OpenCall load(ThreadTrace thread, Namespace asked, String name) {
    Hop hop = Hop.current(thread, name);
    if (hop == null) {
      return new Request(thread, asked, name);
    }
    return hop.loader() == asked.loader ? null : new HopCall(thread, hop.next(asked.loader));
  }

  private static @Nullable OpenCall forName(
      ThreadTrace thread, String name, boolean initializes, @Nullable KnownLoader asked) {
    Hop hop = asked == null ? Hop.current(thread, name) : Hop.reaching(thread, name, asked);
    return new Reflective(thread, name, initializes, hop);
  }
}
