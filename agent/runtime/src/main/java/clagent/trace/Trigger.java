package clagent.trace;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classfile.Site;
import clagent.format.Cause;
import clagent.hotspot.Classes;
import clagent.hotspot.ConstantPools;
import clagent.hotspot.Feature;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the active reference (JVMS 5.5) that started an initializer. Each rule finds the class that
 * was referred to; the one initializing is that class or, as it goes first, one of its supertypes.
 */
public final class Trigger {
  private final Class<?> type;
  private final Caller caller;
  private final ThreadTrace thread;

  private Trigger(Class<?> type, Caller caller, ThreadTrace thread) {
    this.type = type;
    this.caller = caller;
    this.thread = thread;
  }

  static Reason find(Class<?> type, Caller caller, ThreadTrace thread) {
    Trigger trigger = new Trigger(type, caller, thread);
    Reason reason = trigger.find();
    return reason != null ? reason : trigger.because(Cause.UNKNOWN);
  }

  private @Nullable Reason find() {
    StackFrame frame = caller.direct;
    if (frame == null) {
      Reason launched = through(Classes.mainClass(), Cause.MAIN_CLASS);
      return launched != null || !Feature.MAIN_CLASS.isOn() ? launched : byNativeCode();
    }
    boolean ofJdk = Jdk.owns(frame.getDeclaringClass());
    // Compiled, allocateInstance is an intrinsic and leaves no native frame.
    if (ofJdk && (frame.isNativeMethod() || frame.getMethodName().equals("allocateInstance"))) {
      return byJdk(frame.getMethodName());
    }
    return frame.isNativeMethod() ? byNativeCode() : byInstruction(frame);
  }

  private @Nullable Reason byJdk(String method) {
    if (method.equals("defineClass0")) { // A lambda or another hidden class, initialized at once.
      return supertypeOf(thread.top instanceof Defining hidden ? hidden.name() : null);
    } else if (method.equals("forName0")) {
      if (!(thread.top instanceof Reflective call) || call.type != null) {
        return null;
      }
      return call.name.equals(type.getName()) ? because(Cause.REFLECTION) : supertypeOf(call.name);
    }
    return switch (method) {
      case "ensureClassInitialized0", "allocateInstance", "newInstance0", "invoke0" ->
          thread.top instanceof Reflective call
              ? through(call.type, caller.viaHandle ? Cause.METHOD_HANDLE : Cause.REFLECTION)
              : null;
      default -> byNativeCode();
    };
  }

  /** JNI names no class that we can see, so this holds only where no subtype can be the one. */
  private @Nullable Reason byNativeCode() {
    KnownClass known = thread.tracing.loaders.known(type);
    boolean alone =
        Modifier.isFinal(type.getModifiers())
            || (known != null && !known.hasSubclass() && !type.isInterface());
    return alone ? because(Cause.NATIVE) : null;
  }

  private @Nullable Reason byInstruction(StackFrame frame) {
    List<Site> sites = Caller.sites(frame, thread);
    Reason agreed = null;
    for (Site site : sites == null ? List.<Site>of() : sites) {
      Class<?> referrer = frame.getDeclaringClass();
      Reason reason =
          site.op().initializes()
              ? through(target(site, referrer), LoadCause.byInstruction(site.op(), referrer))
              : null;
      if (reason != null && agreed != null && !same(reason, agreed)) {
        return null;
      }
      agreed = reason != null ? reason : agreed;
    }
    return agreed;
  }

  /** The class that the instruction initializes: for a static member, the one that declares it. */
  private @Nullable Class<?> target(Site site, Class<?> referrer) {
    Class<?> named = resolved(site, referrer);
    if (named == null) {
      return site.names(type.getName()) ? type : null;
    }
    return named == type || !site.op().isStatic()
        ? named
        : declarer(named, site, thread.tracing.loaders);
  }

  /** The same for any instruction; null where the class that it names is not loaded. */
  public static @Nullable Class<?> initializedBy(Site site, Class<?> referrer, Loaders loaders) {
    Class<?> named = resolved(site, referrer);
    return site.op().isStatic() ? declarer(named, site, loaders) : named;
  }

  /** The class that an instruction names, if it is loaded. */
  static @Nullable Class<?> resolved(Site site, Class<?> referrer) {
    Class<?> named = ConstantPools.loadedClassAt(referrer, site.classIndex());
    return named != null && site.names(named.getName()) ? named : null;
  }

  /** JVMS 5.4.3.2 and 5.4.3.3; only fields are inherited from interfaces. */
  static @Nullable Class<?> declarer(@Nullable Class<?> from, Site site, Loaders loaders) {
    for (Class<?> type = from; type != null; type = type.getSuperclass()) {
      KnownClass known = loaders.known(type);
      if (known != null && known.declares(site.member())) {
        return type;
      }
      if (site.op() != Site.Op.INVOKE_STATIC) {
        for (Class<?> implemented : type.getInterfaces()) {
          Class<?> found = declarer(implemented, site, loaders);
          if (found != null) {
            return found;
          }
        }
      }
    }
    return null;
  }

  private @Nullable Reason through(@Nullable Class<?> target, Cause cause) {
    if (target == type) {
      return because(cause);
    }
    // Initializing an interface initializes none of its superinterfaces.
    boolean pulledIn = target != null && !target.isInterface() && type.isAssignableFrom(target);
    return target != null && pulledIn ? supertypeOf(target.getName()) : null;
  }

  private Reason supertypeOf(@Nullable String subtype) {
    Cause cause = type.isInterface() ? Cause.DEFAULT_METHOD_INTERFACE : Cause.SUPERCLASS;
    return new Reason(cause, caller.requester(), subtype);
  }

  private Reason because(Cause cause) {
    return new Reason(cause, caller.requester(), null);
  }

  /** Not the record's equals, which would link an invokedynamic inside a hook. */
  private static boolean same(Reason one, Reason other) {
    return one.cause() == other.cause()
        && String.valueOf(one.onBehalfOf()).equals(String.valueOf(other.onBehalfOf()));
  }
}
