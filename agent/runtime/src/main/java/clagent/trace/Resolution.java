package clagent.trace;

import clagent.classes.KnownLoader;
import clagent.hotspot.FrameFields;
import java.lang.StackWalker.StackFrame;
import java.util.Arrays;
import java.util.List;

/**
 * The stack at one instruction, or at one Class.forName. Unless it throws, the execution that loads
 * a class goes on to link and initialize it, so the spans for those can share the first one's
 * stack. It holds no class.
 */
final class Resolution {
  private final KnownLoader loader;
  private final String className;
  private final String method;
  private final String descriptor;
  private final int bytecodeIndex;
  private final List<StackTraceElement> stack;

  /** The stack begins with the hooked method, which the given frame called. */
  Resolution(StackFrame at, KnownLoader loader, List<StackTraceElement> stack) {
    this.loader = loader;
    this.className = at.getClassName();
    this.method = at.getMethodName();
    this.descriptor = FrameFields.descriptorOf(at);
    this.bytecodeIndex = at.getByteCodeIndex();
    this.stack = stack;
  }

  boolean isAt(StackFrame frame, KnownLoader itsLoader) {
    return itsLoader == loader
        && frame.getByteCodeIndex() == bytecodeIndex
        && frame.getClassName().equals(className)
        && frame.getMethodName().equals(method)
        && FrameFields.descriptorOf(frame).equals(descriptor);
  }

  /** The stack of another hooked method that the same execution has called. */
  List<StackTraceElement> beneath(StackFrame hooked) {
    StackTraceElement[] frames = stack.toArray(new StackTraceElement[0]);
    frames[0] = hooked.toStackTraceElement();
    return Arrays.asList(frames);
  }
}
