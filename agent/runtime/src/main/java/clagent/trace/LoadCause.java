package clagent.trace;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classfile.Site;
import clagent.format.Cause;
import clagent.hotspot.Classes;
import java.lang.StackWalker.StackFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a request was made, as far as can be said before the class is there.
 *
 * @param member the static field or method that the instruction names; 0 for none
 */
record LoadCause(Cause cause, int member, @Nullable String requester, @Nullable String onBehalfOf) {

  private static final List<String> INITIALIZING_NATIVES =
      List.of("forName0", "ensureClassInitialized0", "allocateInstance", "newInstance0");

  /** The one cause that needs no look at the stack; null for any other. */
  static @Nullable LoadCause ofSupertype(Request request) {
    return request.parent instanceof Defining subtype && subtype.hasSupertype(request.name)
        ? new LoadCause(Cause.SUPERTYPE, 0, subtype.requester(), subtype.name())
        : null;
  }

  static LoadCause find(Request request, Caller caller) {
    StackFrame frame = caller.direct;
    if (frame == null) {
      return of(Cause.NATIVE, caller);
    } else if (frame.isNativeMethod()) {
      Cause cause = underNative(request, frame);
      return cause == Cause.LINKING
          ? linking(linkedByReflection(request, frame), caller)
          : of(cause, caller);
    }
    List<Site> sites = Caller.sites(frame, request.thread);
    if (sites == null) {
      return of(underUnread(request, frame.getDeclaringClass()), caller);
    }
    LoadCause agreed = null;
    for (Site site : sites) {
      // A redefined class has several versions, and those that name the class must agree.
      if (site.names(request.name)) {
        Cause cause = byInstruction(site.op(), frame.getDeclaringClass());
        if (agreed != null && (agreed.cause != cause || agreed.member != site.member())) {
          return of(Cause.UNKNOWN, caller);
        }
        agreed = new LoadCause(cause, site.member(), caller.requester(), null);
      }
    }
    if (agreed != null) {
      return agreed;
    }
    Cause cause = besideInstruction(sites);
    return cause == Cause.LINKING
        ? linking(linkedBy(sites, frame, request), caller)
        : of(cause, caller);
  }

  boolean isLinkingOfKnownClass() {
    return cause == Cause.LINKING && onBehalfOf != null;
  }

  /** With the class in hand, a static member may turn out to be a supertype's. */
  Reason settle(@Nullable KnownClass loaded) {
    boolean inherited = member != 0 && loaded != null && !loaded.declares(member);
    return new Reason(inherited ? Cause.INHERITED_STATIC : cause, requester, onBehalfOf);
  }

  static Cause byInstruction(Site.Op op, Class<?> in) {
    if (op.initializes() && Caller.isLambda(in)) {
      return Cause.METHOD_HANDLE;
    } else if (Jdk.holdsAccessor(Classes.loaderOf(in))) {
      return op.initializes() ? Cause.REFLECTION : Cause.LINKING;
    }
    return switch (op) {
      case NEW -> Cause.NEW;
      case GET_STATIC -> Cause.GET_STATIC;
      case PUT_STATIC -> Cause.PUT_STATIC;
      case INVOKE_STATIC -> Cause.INVOKE_STATIC;
      case NEW_ARRAY -> Cause.ARRAY;
      case CLASS_LITERAL -> Cause.CLASS_LITERAL;
      case TYPE_CHECK -> Cause.TYPE_CHECK;
      case LOAD_CLASS, LINK -> Cause.OTHER;
    };
  }

  /**
   * The class that an instruction is about to initialize, which the JVM first links with its
   * supertypes.
   */
  private static @Nullable String linkedBy(List<Site> sites, StackFrame frame, Request request) {
    Class<?> target =
        sites.size() == 1 && sites.get(0).op().initializes()
            ? Trigger.initializedBy(
                sites.get(0), frame.getDeclaringClass(), request.tracing.loaders)
            : null;
    return target == null || Classes.isInitialized(target) ? null : target.getName();
  }

  /** Only a native that the open call itself has reached is at work on that call's class. */
  private static @Nullable String linkedByReflection(Request request, StackFrame frame) {
    boolean initializes = INITIALIZING_NATIVES.contains(frame.getMethodName());
    return initializes && request.parent instanceof Reflective call && call.initializes
        ? call.name
        : null;
  }

  private static LoadCause linking(@Nullable String linked, Caller caller) {
    return new LoadCause(Cause.LINKING, 0, caller.requester(), linked);
  }

  /** The instruction names another class, or none. */
  private static Cause besideInstruction(List<Site> sites) {
    Cause agreed = null;
    for (Site site : sites) {
      Cause cause;
      if (site.op() == Site.Op.LOAD_CLASS) {
        cause = Cause.EXPLICIT_LOAD;
      } else {
        cause = site.op().initializes() || site.op() == Site.Op.LINK ? Cause.LINKING : Cause.OTHER;
      }
      if (agreed != null && agreed != cause) {
        return Cause.UNKNOWN;
      }
      agreed = cause;
    }
    return agreed == null ? Cause.OTHER : agreed;
  }

  private static Cause underNative(Request request, StackFrame frame) {
    Class<?> owner = frame.getDeclaringClass();
    if (owner.getModule() != Object.class.getModule()) {
      return Cause.NATIVE;
    }
    return switch (frame.getMethodName()) {
      case "forName0" -> underForName(request);
      case "defineClass1", "defineClass2", "findLoadedClass0", "findBootstrapClass" ->
          Cause.SUPERTYPE;
      case "invoke0" -> request.parent instanceof Reflective ? Cause.LINKING : Cause.EXPLICIT_LOAD;
      default -> {
        String name = owner.getName();
        boolean reflects =
            owner == Class.class
                || owner == ClassLoader.class
                || name.startsWith("java.lang.invoke.")
                || name.startsWith("jdk.internal.reflect.")
                || name.equals("jdk.internal.misc.Unsafe");
        yield reflects ? Cause.LINKING : Cause.NATIVE;
      }
    };
  }

  private static Cause underForName(Request request) {
    if (!(request.parent instanceof Reflective call)) {
      return Cause.UNKNOWN;
    } else if (call.name.equals(request.name)) {
      return call.initializes ? Cause.REFLECTION : Cause.EXPLICIT_LOAD;
    }
    return call.name.startsWith("[") ? Cause.ARRAY : Cause.LINKING;
  }

  /** Code resolves names through its own loader, so it must have called any other by hand. */
  private static Cause underUnread(Request request, Class<?> caller) {
    return Jdk.owns(caller) && request.tracing.loaders.of(caller) != request.namespace
        ? Cause.EXPLICIT_LOAD
        : Cause.UNKNOWN;
  }

  private static LoadCause of(Cause cause, Caller caller) {
    boolean main = cause == Cause.EXPLICIT_LOAD && caller.viaLauncher;
    return new LoadCause(main ? Cause.MAIN_CLASS : cause, 0, caller.requester(), null);
  }
}
