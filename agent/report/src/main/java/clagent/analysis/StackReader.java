package clagent.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import org.jspecify.annotations.Nullable;

/** Turns recorded stacks into call paths, of which there is one for each distinct stack. */
final class StackReader {
  /** The parser makes new objects for each chunk, so those of earlier chunks must be let go. */
  private static final int MAX_REMEMBERED = 100_000;

  /** Stands for a frame of the agent's, or one that an exception's stack would hide. */
  private static final StackTraceElement SKIPPED = new StackTraceElement("", "", null, 0);

  private final IdentityHashMap<RecordedStackTrace, CallPath> stacks = new IdentityHashMap<>();
  private final List<Step> last = new ArrayList<>();
  private final IdentityHashMap<RecordedMethod, Method> methods = new IdentityHashMap<>();
  private final Map<List<String>, Method> methodsByName = new HashMap<>();
  private final Branch whole = new Branch(CallPath.BOTTOM);
  private final Branch cut = new Branch(CallPath.CUT);

  CallPath read(@Nullable RecordedStackTrace stack) {
    return stack == null ? CallPath.NONE : remembered(stacks, stack, this::path);
  }

  /** A stack shares most of its outer frames with the one before, and those need no look-up. */
  @SuppressWarnings("ReferenceEquality") // The parser makes one object for each method.
  private CallPath path(RecordedStackTrace stack) {
    List<RecordedFrame> recorded = stack.getFrames();
    Branch branch = stack.isTruncated() ? cut : whole;
    for (int depth = 0; depth < recorded.size(); depth++) {
      RecordedFrame frame = recorded.get(recorded.size() - 1 - depth);
      // The typed getters search the fields twice.
      RecordedMethod method = frame.getValue("method");
      int line = frame.getValue("lineNumber") instanceof Integer number ? number : -1;
      Step step = depth < last.size() ? last.get(depth) : null;
      if (step == null || step.from() != branch || step.method() != method || step.line() != line) {
        StackTraceElement element = frame(method, line);
        step =
            new Step(branch, method, line, element == SKIPPED ? branch : branch.calling(element));
        if (depth < last.size()) {
          last.set(depth, step);
        } else {
          last.add(step);
        }
      }
      branch = step.to();
    }
    return branch.path.isEmpty() ? CallPath.NONE : branch.path;
  }

  private StackTraceElement frame(@Nullable RecordedMethod method, int line) {
    return method == null ? SKIPPED : remembered(methods, method, this::method).at(line);
  }

  private Method method(RecordedMethod recorded) {
    if (recorded.getType() == null) {
      return new Method("", "", true, Map.of());
    }
    String type = String.valueOf(recorded.getType().getName());
    String name = String.valueOf(recorded.getName());
    boolean skipped =
        recorded.isHidden() || type.startsWith("clagent.") || type.startsWith("java.clagent.");
    return methodsByName.computeIfAbsent(
        List.of(type, name), unseen -> new Method(type, name, skipped, new HashMap<>()));
  }

  private static <K, V> V remembered(IdentityHashMap<K, V> known, K key, Function<K, V> make) {
    if (known.size() == MAX_REMEMBERED) {
      known.clear();
    }
    return known.computeIfAbsent(key, make);
  }

  private record Step(Branch from, @Nullable RecordedMethod method, int line, Branch to) {}

  private record Method(
      String type, String name, boolean skipped, Map<Integer, StackTraceElement> lines) {
    StackTraceElement at(int line) {
      return skipped
          ? SKIPPED
          : lines.computeIfAbsent(line, unseen -> new StackTraceElement(type, name, null, line));
    }
  }

  /** A path and those that go on from it. Most have one callee, and need no map. */
  private static final class Branch {
    final CallPath path;
    private @Nullable Branch first;
    private @Nullable IdentityHashMap<StackTraceElement, Branch> others;

    Branch(CallPath path) {
      this.path = path;
    }

    @SuppressWarnings("ReferenceEquality") // There is one object for each distinct frame.
    Branch calling(StackTraceElement frame) {
      if (first == null) {
        first = new Branch(new CallPath(frame, path));
      }
      if (first.path.top() == frame) {
        return first;
      }
      if (others == null) {
        others = new IdentityHashMap<>(2);
      }
      return others.computeIfAbsent(frame, callee -> new Branch(new CallPath(callee, path)));
    }
  }
}
