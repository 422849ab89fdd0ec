package clagent.trace;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classfile.Site;
import clagent.classfile.Sites;
import clagent.format.Places;
import clagent.hotspot.Classes;
import java.clagent.Hook;
import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Proxy;
import java.util.EnumSet;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the stack says about a hooked call, read only as far as the first application frame. */
final class Caller implements Function<Stream<StackFrame>, Caller>, Consumer<StackFrame> {
  // Each frame of a batch costs, and a second batch costs more than the first: these fit the usual
  // stack of an instruction, of reflection, and of a definition or a loader's constructors.
  private static final StackWalker SHORT = walker(5);
  private static final StackWalker MEDIUM = walker(8);
  static final StackWalker LONG = walker(15);

  private final boolean pastLoaders;
  private @Nullable StackFrame requester;
  private boolean pastHandles;

  /** The hooked method's frame. */
  @Nullable StackFrame hooked;

  /** The frame beneath the hooked one; null where the launcher or other native code called it. */
  @Nullable StackFrame direct;

  /** Whether the JDK's frames are those of a method or var handle, and not of reflection. */
  boolean viaHandle;

  boolean viaLauncher;

  private Caller(boolean pastLoaders) {
    Headroom.require();
    this.pastLoaders = pastLoaders;
  }

  /** For the rare paths. The common ones walk by themselves, which spares the walk a frame. */
  static Caller find() {
    return MEDIUM.walk(nearest());
  }

  static StackWalker walker(@Nullable OpenCall within) {
    return within instanceof Reflective ? MEDIUM : SHORT;
  }

  static Caller nearest() {
    return new Caller(false);
  }

  /** For a definition or a new loader, where the loader's own methods say nothing. */
  static Caller pastLoaders() {
    return new Caller(true);
  }

  private static StackWalker walker(int frames) {
    int reserved = Runtime.version().feature() < 22 ? 2 : 0; // Out of the batch, for the JVM.
    return StackWalker.getInstance(
        EnumSet.of(Option.RETAIN_CLASS_REFERENCE, Option.SHOW_HIDDEN_FRAMES), frames + reserved);
  }

  /** The application code that asked, as class.method:line. */
  @Nullable String requester() {
    return requester == null ? null : Places.of(requester.toStackTraceElement());
  }

  /** What later spans can share of this call's stack; null where nothing. */
  @Nullable Resolution resolution(ThreadTrace thread, List<StackTraceElement> stack) {
    StackFrame at = direct;
    if (at == null || stack.isEmpty()) {
      return null;
    }
    // Any other native frame looks the same in each of its calls.
    boolean once =
        !at.isNativeMethod()
            || (thread.top instanceof Reflective call
                && call.type == null
                && at.getMethodName().equals("forName0"));
    return once ? new Resolution(at, loaderOf(at, thread), stack) : null;
  }

  /** The stack, where the span before this one was at the same place; otherwise empty. */
  List<StackTraceElement> sharedStack(ThreadTrace thread) {
    Resolution last = thread.resolution();
    return last != null
            && hooked != null
            && direct != null
            && last.isAt(direct, loaderOf(direct, thread))
        ? last.beneath(hooked)
        : List.of();
  }

  private static KnownLoader loaderOf(StackFrame frame, ThreadTrace thread) {
    return thread.tracing.loaders.of(frame.getDeclaringClass()).loader;
  }

  /** The instructions that a frame may be at; null where its code is unknown. */
  static @Nullable List<Site> sites(StackFrame frame, ThreadTrace thread) {
    Class<?> type = frame.getDeclaringClass();
    KnownClass known = thread.tracing.loaders.known(type);
    if (known == null && type.isHidden()) {
      known = Defining.ofHidden(type, thread);
    }
    if (known == null) {
      return null;
    }
    return isJfrEvent(type) && frame.getMethodName().equals("<clinit>")
        ? inEventInitializer(known, frame)
        : known.sitesAt(frame);
  }

  private static boolean isJfrEvent(Class<?> type) {
    Class<?> up = type.getSuperclass();
    while (up != null && Classes.loaderOf(up) != null) {
      up = up.getSuperclass();
    }
    return up != null && up.getName().equals("jdk.jfr.Event");
  }

  /**
   * After every transformer, the JVM may put a call of 8 bytes first in an event's initializer, and
   * a running recorder rewrites all of it. As with a redefined class, the readings must agree.
   */
  private static List<Site> inEventInitializer(KnownClass known, StackFrame frame) {
    if (jdk.jfr.FlightRecorder.isInitialized()) {
      return known.sitesIn(Sites.member("<clinit>", "()V"));
    }
    List<Site> sites = known.sitesAt(frame);
    sites.addAll(known.sitesAt(frame, 8));
    return sites;
  }

  /**
   * Whether this is the class behind a method reference, whose one instruction calls the target.
   */
  static boolean isLambda(Class<?> type) {
    return type.isHidden() && type.getName().contains("$$Lambda");
  }

  @Override
  public Caller apply(Stream<StackFrame> stack) {
    Spliterator<StackFrame> frames = stack.spliterator();
    boolean more = true;
    while (more && requester == null) {
      more = frames.tryAdvance(this);
    }
    return this;
  }

  @Override
  public void accept(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    ClassLoader loader = Classes.loaderOf(type);
    if (loader == Loaders.AGENT || type == Hook.class) {
      return;
    } else if (hooked == null) {
      hooked = frame;
      return;
    } else if (direct == null) {
      direct = frame;
    }
    if (Jdk.owns(type.getModule(), loader) || Jdk.holdsAccessor(loader)) {
      jdkFrame(type.getName(), frame);
    } else if (!type.isHidden()
        && type.getSuperclass() != Proxy.class
        && !(pastLoaders && ClassLoader.class.isAssignableFrom(type))) {
      requester = frame;
    }
  }

  /** Since JDK 18 reflection is built on handles, so what called them decides. */
  private void jdkFrame(String className, StackFrame frame) {
    viaLauncher |= className.equals("sun.launcher.LauncherHelper");
    if (pastHandles || className.equals("jdk.internal.misc.Unsafe")) {
      return;
    }
    if (className.equals("java.lang.invoke.MethodHandles$Lookup")
        && frame.getMethodName().equals("ensureInitialized")) {
      pastHandles = true;
    } else if (className.startsWith("java.lang.invoke.")) {
      viaHandle = true;
      pastHandles = className.equals("java.lang.invoke.MethodHandle"); // invokeWithArguments
    } else {
      pastHandles = true;
      viaHandle &= !className.startsWith("jdk.internal.reflect.");
    }
  }
}
