package clagent.analysis;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stack, innermost frame first. It is one frame on top of its caller's path, so the stacks of a
 * recording share what they have in common; use it as a key only by identity.
 */
public final class CallPath extends AbstractList<StackTraceElement> {
  /** No stack was recorded. */
  public static final CallPath NONE = new CallPath(false);

  /** What lies beneath the outermost frame of a whole stack. */
  static final CallPath BOTTOM = new CallPath(true);

  /** What lies beneath the last recorded frame of a stack that was cut short. */
  static final CallPath CUT = new CallPath(false);

  private final @Nullable StackTraceElement top;
  private final CallPath caller;
  private final int size;
  private final boolean whole;

  private CallPath(boolean whole) {
    top = null;
    caller = this;
    size = 0;
    this.whole = whole;
  }

  CallPath(StackTraceElement top, CallPath caller) {
    this.top = top;
    this.caller = caller;
    size = caller.size + 1;
    whole = caller.whole;
  }

  /** Frames from elsewhere, such as a thread dump, are taken to be a whole stack. */
  public static CallPath of(List<StackTraceElement> frames) {
    if (frames instanceof CallPath path) {
      return path;
    }
    CallPath path = frames.isEmpty() ? NONE : BOTTOM;
    for (int i = frames.size() - 1; i >= 0; i--) {
      path = new CallPath(frames.get(i), path);
    }
    return path;
  }

  /** A frame as a requester is written: "a.B.method:12". */
  public static String place(StackTraceElement frame) {
    String method = frame.getClassName() + "." + frame.getMethodName();
    return frame.getLineNumber() > 0 ? method + ":" + frame.getLineNumber() : method;
  }

  public StackTraceElement top() {
    return Objects.requireNonNull(top);
  }

  /** The path without its top frame; an empty one is its own caller. */
  public CallPath caller() {
    return caller;
  }

  /** Whether it reaches down to the start of its thread. */
  public boolean isWhole() {
    return whole;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public StackTraceElement get(int index) {
    CallPath path = this;
    for (int left = Objects.checkIndex(index, size); left > 0; left--) {
      path = path.caller;
    }
    return path.top();
  }

  @Override
  public Iterator<StackTraceElement> iterator() {
    return Stream.iterate(this, path -> path.size > 0, CallPath::caller)
        .map(CallPath::top)
        .iterator();
  }
}
