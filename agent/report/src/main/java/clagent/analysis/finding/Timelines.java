package clagent.analysis.finding;

import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.format.event.ThreadRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells what a thread was loading or initializing at some time. */
final class Timelines {
  private final Trace trace;
  private final Map<Long, List<Span>> byThread = new HashMap<>();

  Timelines(Trace trace) {
    this.trace = trace;
    trace.loads().stream().filter(load -> !load.folded()).forEach(this::add);
    trace.inits().forEach(this::add);
    byThread.values().forEach(spans -> spans.sort(Comparator.comparingLong(Span::start)));
  }

  private void add(Span span) {
    byThread.computeIfAbsent(span.thread().id(), none -> new ArrayList<>()).add(span);
  }

  /** The innermost span that was running. */
  @Nullable Span at(ThreadRef thread, long time) {
    Span span = lastBegun(thread, time);
    while (span != null && span.end() < time) {
      span = trace.enclosing(span);
    }
    return span;
  }

  @Nullable Span lastBegun(ThreadRef thread, long time) {
    List<Span> spans = spans(thread);
    int next = firstAfter(spans, time);
    return next == 0 ? null : spans.get(next - 1);
  }

  @Nullable Span next(ThreadRef thread, long time) {
    List<Span> spans = spans(thread);
    int next = firstAfter(spans, time);
    return next == spans.size() ? null : spans.get(next);
  }

  private List<Span> spans(ThreadRef thread) {
    return byThread.getOrDefault(thread.id(), List.of());
  }

  private static int firstAfter(List<Span> spans, long time) {
    int low = 0;
    for (int high = spans.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (spans.get(middle).start() <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
