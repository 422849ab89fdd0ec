package clagent.errors;

import clagent.classes.Jdk;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.hotspot.Classes;
import clagent.hotspot.FrameFields;
import java.clagent.Hook;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Takes the stack of a thread that is in a hook, from the code that met the error outwards. */
final class Walk implements Function<Stream<StackFrame>, List<Frame>>, Consumer<StackFrame> {
  /** A handler that is farther from the error than this stays unknown. */
  static final int MAX_FRAMES = 200;

  private final Loaders loaders;
  private final List<Frame> frames = new ArrayList<>();

  private Walk(Loaders loaders) {
    this.loaders = loaders;
  }

  static List<Frame> here(StackWalker walker, Loaders loaders) {
    return walker.walk(new Walk(loaders));
  }

  @Override
  public List<Frame> apply(Stream<StackFrame> stack) {
    Spliterator<StackFrame> rest = stack.spliterator();
    boolean more = true;
    while (more && frames.size() < MAX_FRAMES) {
      more = rest.tryAdvance(this);
      if (isFailedLookup()) {
        return List.of();
      }
    }
    return frames;
  }

  @Override
  public void accept(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    ClassLoader loader = Classes.loaderOf(type);
    if (loader == Loaders.AGENT
        || type == Hook.class
        || (frames.isEmpty()
            && Throwable.class.isAssignableFrom(type)
            && frame.getMethodName().equals("<init>"))) {
      return;
    }
    Role role;
    if (Jdk.owns(type)) {
      role = Role.JDK;
    } else if (Jdk.holdsAccessor(loader) || type.getSuperclass() == Proxy.class) {
      role = Role.GLUE;
    } else {
      role = ClassLoader.class.isAssignableFrom(type) ? Role.LOADER : Role.APPLICATION;
    }
    Namespace namespace = loaders.of(loader);
    frames.add(
        new Frame(
            frame.toStackTraceElement(),
            FrameFields.descriptorOf(frame),
            frame.getByteCodeIndex(),
            namespace.loader,
            role == Role.JDK ? null : namespace.sourceOf(Classes.domainOf(type)).text(),
            role));
  }

  /**
   * Whether Lookup.findVirtual or its like is asking. The JVM answers with an error, which the JDK
   * turns into a checked exception; only for a method reference does the error get out.
   */
  private boolean isFailedLookup() {
    int last = frames.size() - 1;
    return last > 0
        && frames.get(0).is("java.lang.invoke.MethodHandleNatives", "resolve")
        && !frames.get(last).className().startsWith("java.lang.invoke.")
        && frames.get(last - 1).className().startsWith("java.lang.invoke.")
        && !frames.get(last - 1).method().equals("linkMethodHandleConstant");
  }
}
