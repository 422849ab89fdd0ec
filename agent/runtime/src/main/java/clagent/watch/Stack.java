package clagent.watch;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classfile.Site;
import clagent.classfile.Sites;
import clagent.format.Places;
import clagent.hotspot.Classes;
import clagent.hotspot.ConstantPools;
import clagent.hotspot.FrameFields;
import clagent.trace.Trigger;
import java.clagent.Hook;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Another thread's frames, innermost first. */
record Stack(List<StackTraceElement> frames) {
  static final Stack NONE = new Stack(List.of());

  static Stack of(StackTraceElement @Nullable [] frames) {
    return frames == null ? NONE : new Stack(List.of(frames));
  }

  /** The innermost application code. */
  @Nullable String place() {
    int at = innermostOfProgram();
    return at == frames.size() ? null : Places.of(frames.get(at));
  }

  /** The JDK method that the application has called, such as java.lang.Thread.sleep. */
  @Nullable String call() {
    int at = innermostOfProgram();
    return at == 0 || isOurs(FrameFields.classOf(frames.get(at - 1)))
        ? null
        : method(frames.get(at - 1));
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
      Class<?> type = frame.getMethodName().equals("<clinit>") ? FrameFields.classOf(frame) : null;
      if (type != null) {
        classes.add(type);
      }
    }
    return classes;
  }

  /** The loaded classes that instructions of the innermost method would initialize. */
  List<Class<?>> targets(Loaders loaders) {
    List<Class<?>> targets = new ArrayList<>();
    Class<?> type = frames.isEmpty() ? null : FrameFields.classOf(frames.get(0));
    KnownClass known = type == null ? null : loaders.known(type);
    if (type != null && known != null) {
      targets.add(type); // Its instructions on itself are not kept.
      for (String descriptor : descriptorsIn(type)) {
        for (Site site : known.sitesIn(Sites.member(frames.get(0).getMethodName(), descriptor))) {
          Class<?> target =
              site.op().initializes() ? Trigger.initializedBy(site, type, loaders) : null;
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
    return ConstantPools.textsOf(type).stream().filter(text -> text.startsWith("(")).toList();
  }

  private boolean isIn(String jdkMethod) {
    return frames.subList(0, innermostOfProgram()).stream()
        .anyMatch(frame -> method(frame).equals(jdkMethod));
  }

  private int innermostOfProgram() {
    int at = 0;
    while (at < frames.size()) {
      Class<?> type = FrameFields.classOf(frames.get(at));
      if (type != null && !type.isHidden() && !Jdk.owns(type) && !isOurs(type)) {
        break;
      }
      at++;
    }
    return at;
  }

  private static boolean isOurs(@Nullable Class<?> type) {
    return type != null && (type == Hook.class || Classes.loaderOf(type) == Loaders.AGENT);
  }

  private static String method(StackTraceElement frame) {
    return frame.getClassName() + "." + frame.getMethodName();
  }
}
