package clagent.report.html;

import clagent.analysis.CallPath;
import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.blame.Blames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The whole stacks of the stories, as one tree in columns, which pack well. Node n has the frame
 * {@code frames[tops[n]]}, and its caller is {@code back[n]} nodes earlier, or none for 0.
 *
 * @param loads for each story, the node of what loaded or defined it, or -1; inits likewise
 */
record StackTable(
    List<String> frames,
    List<Integer> tops,
    List<Integer> back,
    List<Integer> loads,
    List<Integer> inits) {

  @SuppressWarnings("ReferenceEquality") // Two requests can be alike in every field.
  static StackTable of(Trace trace, ClassIndex index) {
    Blames blames = Blames.of(trace);
    Tree tree = new Tree();
    List<Integer> loads = new ArrayList<>(Collections.nCopies(index.size(), -1));
    List<Integer> inits = new ArrayList<>(loads);
    for (Load load : trace.loads()) {
      int story = index.numberOf(load);
      TracedClass traced = trace.classOf(load);
      // The first request, unless a later one gave the class.
      if (loads.get(story) < 0 || (traced != null && traced.load() == load)) {
        loads.set(story, tree.node(load.stack()));
      }
    }
    trace.definitions().stream()
        .filter(definition -> !definition.requested())
        .forEach(
            definition -> loads.set(index.numberOf(definition), tree.node(definition.stack())));
    trace.inits().forEach(init -> inits.set(index.numberOf(init), tree.node(blames.callers(init))));
    List<String> frames = tree.frames.keySet().stream().map(CallPath::place).toList();
    return new StackTable(frames, tree.tops, tree.back, loads, inits);
  }

  private static final class Tree {
    final Map<StackTraceElement, Integer> frames = new LinkedHashMap<>();
    final List<Integer> tops = new ArrayList<>();
    final List<Integer> back = new ArrayList<>();
    private final IdentityHashMap<CallPath, Integer> nodes = new IdentityHashMap<>();

    int node(CallPath stack) {
      Deque<CallPath> unseen = new ArrayDeque<>();
      CallPath path = stack;
      for (; !path.isEmpty() && !nodes.containsKey(path); path = path.caller()) {
        unseen.push(path);
      }
      int node = nodes.getOrDefault(path, -1);
      for (CallPath next : unseen) {
        back.add(node < 0 ? 0 : tops.size() - node);
        node = tops.size();
        tops.add(frames.computeIfAbsent(next.top(), frame -> frames.size()));
        nodes.put(next, node);
      }
      return node;
    }
  }
}
