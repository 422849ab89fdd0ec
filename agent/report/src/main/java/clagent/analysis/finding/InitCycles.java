package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.format.event.InitCycle;
import clagent.format.event.InitCycle.Access;
import clagent.format.event.InitCycle.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Initializers that need each other. Each that can read a field too early is a finding of its own;
 * those that could only deadlock are common in libraries, so they are notes, grouped by shape.
 */
final class InitCycles {
  private record Loop(
      String className,
      String dependent,
      String loader,
      String chain,
      Shape shape,
      Access access,
      List<String> unassigned,
      @Nullable String requester,
      String thread) {

    String path() {
      return chain.replace(" > ", " -> ") + " -> " + className;
    }

    String supertype() {
      return shape == Shape.SUBTYPE_FIRST ? dependent : className;
    }

    String subtype() {
      return shape == Shape.SUBTYPE_FIRST ? className : dependent;
    }

    String where() {
      return " (thread " + thread + ", from " + Words.caller(requester) + ")";
    }
  }

  private InitCycles() {}

  static List<Finding> find(Trace trace) {
    // A class that many loaders define is one cycle.
    List<Loop> loops =
        Groups.of(trace.facts(InitCycle.class).stream().map(InitCycles::loop), Loop::path)
            .map(same -> same.get(0))
            .sorted(Comparator.comparing(Loop::access))
            .toList();
    List<Finding> findings = new ArrayList<>();
    Groups.of(loops.stream().filter(loop -> !loop.unassigned().isEmpty()), Loop::className)
        .forEach(same -> findings.add(earlyReads(same)));
    Groups.of(
            loops.stream().filter(loop -> loop.unassigned().isEmpty()),
            loop -> loop.shape() == Shape.MUTUAL)
        .forEach(
            same ->
                findings.add(same.get(0).shape() == Shape.MUTUAL ? mutual(same) : subtypes(same)));
    return findings;
  }

  private static Finding earlyReads(List<Loop> loops) {
    List<String> fields =
        loops.stream().flatMap(loop -> loop.unassigned().stream()).distinct().toList();
    var finding =
        Finding.of(
            FindingKind.INIT_CYCLE,
            Severity.WARNING,
            "initializing "
                + Words.some(Groups.distinct(loops, Loop::dependent))
                + " can read "
                + Words.some(fields)
                + " of "
                + loops.get(0).className()
                + " before "
                + (fields.size() == 1 ? "it is" : "they are")
                + " assigned");
    for (Loop loop : loops) {
      finding.detail(
          loop.path()
              + loop.where()
              + "; still null or zero: "
              + String.join(", ", loop.unassigned()));
    }
    return complete(
        finding.evidence("fields", fields),
        loops,
        "Assign these fields before anything that leads to the other class, or move them into a"
            + " class that needs neither: as it is, the values depend on which is used first.");
  }

  private static Finding subtypes(List<Loop> loops) {
    List<List<Loop>> bySupertype = Groups.of(loops.stream(), Loop::supertype).toList();
    Loop first = loops.get(0);
    var finding =
        Finding.of(
            FindingKind.INIT_CYCLE,
            Severity.INFO,
            (bySupertype.size() == 1
                    ? first.supertype() + " initializes its own subtype " + first.subtype()
                    : bySupertype.size()
                        + " classes initialize their own subtypes, as "
                        + first.supertype()
                        + " does")
                + ", which can deadlock though this run did not");
    for (List<Loop> same : bySupertype) {
      Loop loop = same.get(0);
      finding.detail(
          loop.supertype()
              + ".<clinit> needs "
              + Words.some(Groups.distinct(same, Loop::subtype))
              + loop.where());
    }
    return complete(
        finding,
        loops,
        "Move the supertype's use of its subtype into a separate class; in a library, initialize"
            + " the supertype before threads start.");
  }

  private static Finding mutual(List<Loop> loops) {
    Loop first = loops.get(0);
    var finding =
        Finding.of(
            FindingKind.INIT_CYCLE,
            Severity.INFO,
            (loops.size() == 1 ? "" : loops.size() + " pairs of initializers, such as ")
                + first.className()
                + " and "
                + first.dependent()
                + (loops.size() == 1 ? "" : ",")
                + " need each other; two threads that begin at opposite ends can deadlock");
    loops.forEach(loop -> finding.detail(loop.path() + loop.where()));
    return complete(
        finding,
        loops,
        "Move what they need of each other into a third class, or initialize one of them before"
            + " threads start.");
  }

  private static Finding complete(Finding.Builder finding, List<Loop> loops, String advice) {
    for (Loop loop : loops) {
      String[] chain = loop.chain().split(" > ", -1);
      for (int i = 1; i < chain.length; i++) {
        finding.edge(chain[i - 1], chain[i], "initializes");
      }
      String label =
          loop.unassigned().isEmpty() ? "needs" : "reads " + Words.some(loop.unassigned());
      finding.edge(loop.dependent(), loop.className(), label).classes(List.of(chain));
    }
    return finding
        .loaders(Groups.distinct(loops, Loop::loader))
        .threads(Groups.distinct(loops, Loop::thread))
        .evidence("count", loops.size())
        .evidence("cycles", loops)
        .advice(advice);
  }

  private static Loop loop(InitCycle event) {
    String fields = event.unassigned();
    return new Loop(
        event.className(),
        event.dependent(),
        event.loader().name(),
        event.chain(),
        event.shape(),
        event.access(),
        Stream.of(fields.split(", ")).filter(field -> !field.isEmpty()).toList(),
        event.requester(),
        event.initThread());
  }
}
