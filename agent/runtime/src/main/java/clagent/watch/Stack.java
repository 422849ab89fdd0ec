package clagent.watch;

import clagent.classes.Fields;
import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.trace.Trigger;
import clagent.weave.Site;
import clagent.weave.Sites;
import java.clagent.Hook;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstantPool;
import org.jspecify.annotations.Nullable;

/** Another thread's frames, innermost first. */
record Stack(List<StackTraceElement> frames) {
  static final Stack NONE = new Stack(List.of());

  private static final Unsafe UNSAFE = Unsafe.getUnsafe();
  private static final long FRAME_CLASS =
      UNSAFE.objectFieldOffset(StackTraceElement.class, "declaringClassObject");

  static Stack of(StackTraceElement @Nullable [] frames) {
    return frames == null ? NONE : new Stack(List.of(frames));
  }

  /** The innermost application code, as class.method:line. */
  @Nullable String place() {
    int at = innermostOfProgram();
    if (at == frames.size()) {
      return null;
    }
    int line = frames.get(at).getLineNumber();
    return method(frames.get(at)) + (line > 0 ? ":" + line : "");
  }

  /** The JDK method that the application has called, such as java.lang.Thread.sleep. */
  @Nullable String call() {
    int at = innermostOfProgram();
    return at == 0 || isOurs(classOf(frames.get(at - 1))) ? null : method(frames.get(at - 1));
  }

  boolean isExiting() {
    return frames.stream().anyMatch(frame -> method(frame).equals("java.lang.Shutdown.exit"));
  }

  boolean isParkedForGood() {
    return isIn("java.util.concurrent.locks.LockSupport.park");
  }

  boolean isJoining() {
    return isIn("java.lang.Thread.join");
  }

  /** The classes whose initializers are running, traced or not. */
  List<Class<?>> initializers() {
    List<Class<?>> classes = new ArrayList<>();
    for (StackTraceElement frame : frames) {
      Class<?> type = frame.getMethodName().equals("<clinit>") ? classOf(frame) : null;
      if (type != null) {
        classes.add(type);
      }
    }
    return classes;
  }

  /** The loaded classes that instructions of the innermost method would initialize. */
  List<Class<?>> targets() {
    List<Class<?>> targets = new ArrayList<>();
    Class<?> type = frames.isEmpty() ? null : classOf(frames.get(0));
    KnownClass known = type == null ? null : KnownClass.of(type);
    if (type != null && known != null) {
      targets.add(type); // Its instructions on itself are not kept.
      for (String descriptor : descriptorsIn(type)) {
        for (Site site : known.sitesIn(Sites.member(frames.get(0).getMethodName(), descriptor))) {
          Class<?> target = site.op().initializes() ? Trigger.initializedBy(site, type) : null;
          if (target != null) {
            targets.add(target);
          }
        }
      }
    }
    return targets;
  }

  /** A frame gives only its method's name, so every descriptor in the class is tried. */
  private static List<String> descriptorsIn(Class<?> type) {
    ConstantPool pool = SharedSecrets.getJavaLangAccess().getConstantPool(type);
    return IntStream.range(1, pool.getSize())
        .filter(index -> pool.getTagAt(index) == ConstantPool.Tag.UTF8)
        .mapToObj(pool::getUTF8At)
        .filter(text -> text.startsWith("("))
        .toList();
  }

  private boolean isIn(String jdkMethod) {
    return frames.subList(0, innermostOfProgram()).stream()
        .anyMatch(frame -> method(frame).equals(jdkMethod));
  }

  private int innermostOfProgram() {
    int at = 0;
    while (at < frames.size()) {
      Class<?> type = classOf(frames.get(at));
      if (type != null && !type.isHidden() && !Jdk.owns(type) && !isOurs(type)) {
        break;
      }
      at++;
    }
    return at;
  }

  private static boolean isOurs(@Nullable Class<?> type) {
    return type != null && (type == Hook.class || Fields.loaderOf(type) == Loaders.AGENT);
  }

  private static String method(StackTraceElement frame) {
    return frame.getClassName() + "." + frame.getMethodName();
  }

  private static @Nullable Class<?> classOf(StackTraceElement frame) {
    return (Class<?>) UNSAFE.getReference(frame, FRAME_CLASS);
  }
}
