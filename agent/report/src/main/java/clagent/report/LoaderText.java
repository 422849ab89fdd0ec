package clagent.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import clagent.analysis.Names;
import clagent.analysis.Words;
import clagent.analysis.summary.LoaderStory;
import clagent.analysis.summary.LoaderTree;
import clagent.analysis.summary.LoaderTree.Handoff;
import clagent.analysis.summary.LoaderTree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

  /** One loader, for {@code why}. */
  static void write(Page page, LoaderStory loader, int rows) {
    page.heading(
        "Loader "
            + Names.shortLoader(loader.name())
            + (loader.application() == null ? "" : ", of " + loader.application()));
    if (loader.loaderClass() != null) {
      page.wrapped(
          2,
          "A %s, created%s by %s"
              .formatted(
                  loader.loaderClass(),
                  at(loader.createdNanos()),
                  Words.caller(loader.createdBy())));
    }
    if (!loader.ancestors().isEmpty()) {
      page.wrapped(2, "Its parents: " + String.join(" > ", loader.ancestorLabels()));
    }
    page.wrapped(
        2,
        "Defined "
            + Words.count(loader.classes(), "class")
            + (loader.firstClass() == null ? "" : ", first " + loader.firstClass() + ", from"));
    page.sentences(4, loader.sources(), rows, source -> source);
    page.wrapped(
        2,
        (loader.closedNanos() == null ? "Not closed" : "Closed" + at(loader.closedNanos()))
            + (loader.collectedNanos() == null
                ? "; alive at the end"
                : "; collected" + at(loader.collectedNanos())));
  }

  private static String at(@Nullable Long nanos) {
    return nanos == null ? "" : " at " + Words.time(nanos);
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
