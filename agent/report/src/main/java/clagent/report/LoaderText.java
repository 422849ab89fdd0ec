package clagent.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import clagent.analysis.Words;
import clagent.analysis.summary.LoaderTree;
import clagent.analysis.summary.LoaderTree.Handoff;
import clagent.analysis.summary.LoaderTree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The loader tree as text. */
final class LoaderText {
  /** Below this level the tree is indented no further. */
  private static final int DEEPEST = 12;

  private LoaderText() {}

  static void write(Page page, LoaderTree tree, int rows) {
    page.heading("Loaders, with their requests by delegation depth");
    Map<Integer, List<Handoff>> siblingHops =
        tree.delegations().stream().filter(Handoff::sibling).collect(groupingBy(Handoff::from));
    page.list(
        2,
        tree.nodes(),
        (int) Math.min(Integer.MAX_VALUE, 3L * rows),
        node ->
            page.wrapped(
                2 + 2 * Math.min(node.level(), DEEPEST),
                describe(node, siblingHops.getOrDefault(node.id(), List.of()), tree)));
  }

  private static String describe(Node node, List<Handoff> siblingHops, LoaderTree tree) {
    List<String> facts = new ArrayList<>(List.of(Words.count(node.classes(), "class")));
    if (node.closed() > 0) {
      facts.add(node.loaders() == 1 ? "closed" : Words.number(node.closed()) + " closed");
    }
    if (node.collected() > 0) {
      facts.add(node.loaders() == 1 ? "collected" : Words.number(node.collected()) + " collected");
    }
    if (!node.requestsByDepth().isEmpty()) {
      facts.add(
          node.requestsByDepth().entrySet().stream()
              .map(depth -> Words.number(depth.getValue()) + " at depth " + depth.getKey())
              .collect(joining(", ")));
    }
    if (!siblingHops.isEmpty()) {
      facts.add(
          "also asks "
              + Words.some(
                  siblingHops.stream().map(hop -> tree.nodes().get(hop.to()).label()).toList()));
    }
    String many = node.loaders() == 1 ? "" : " (" + Words.count(node.loaders(), "loader") + ")";
    return node.label() + many + ": " + String.join("; ", facts);
  }
}
