package clagent.live;

import clagent.analysis.Groups;
import clagent.analysis.ListedLoader;
import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.FindingKind;
import clagent.analysis.finding.Findings;
import clagent.analysis.finding.GlanceFindings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be told of a JVM with no recording. The notes say what could not. */
public record Glance(
    String name, String outline, List<Finding> findings, List<Row> loaders, List<String> notes) {

  /** Like loaders under like parents, as one. The rows are a tree, parents first. */
  public record Row(
      int level, String name, String loaderClass, int loaders, long classes, long metaspaceBytes) {}

  static final String CUT_SHORT = "the dump is cut short, so threads may be missing";

  private record Branch(int level, List<ListedLoader> alike) {}

  static Glance of(
      String name,
      String what,
      ThreadEvidence threads,
      List<ListedLoader> loaders,
      List<String> notes) {
    String counts =
        loaders.isEmpty()
            ? ""
            : ", %s in %s, %s of metaspace"
                .formatted(
                    Words.count(Groups.sum(loaders, loader -> loader.classes), "class"),
                    Words.count(loaders.size(), "loader"),
                    Words.bytes(Groups.sum(loaders, loader -> loader.metaspaceBytes)));
    return new Glance(
        name,
        what + counts,
        GlanceFindings.in(threads.waits, threads.stalls, loaders),
        rows(loaders),
        Stream.concat(notes.stream(), threads.notes.stream()).toList());
  }

  /** With what a heap dump proves, in place of the piles that only look like leaks. */
  public Glance withLeaks(List<Finding> leaks) {
    Stream<Finding> others =
        findings.stream()
            .filter(one -> one.kind() != FindingKind.LOADER_LEAK)
            .filter(one -> one.kind() != FindingKind.CLASS_CHURN || leaks.isEmpty());
    List<Finding> all = Stream.concat(others, leaks.stream()).sorted(Findings.WORST_FIRST).toList();
    return new Glance(name, outline, all, loaders, notes);
  }

  /** Why it may lack a finding that the JVM had. */
  public @Nullable String shortfall() {
    return notes.contains(CUT_SHORT) ? "cut short" : null;
  }

  private static List<Row> rows(List<ListedLoader> loaders) {
    List<Row> rows = new ArrayList<>();
    Deque<Branch> pending = new ArrayDeque<>();
    push(pending, 0, loaders.stream().filter(loader -> loader.parent == null));
    while (!pending.isEmpty()) {
      Branch branch = pending.pop();
      List<ListedLoader> alike = branch.alike();
      ListedLoader first = alike.get(0);
      rows.add(
          new Row(
              branch.level(),
              alike.size() == 1 ? first.toString() : first.family(),
              first.className,
              alike.size(),
              Groups.sum(alike, loader -> loader.classes),
              Groups.sum(alike, loader -> loader.metaspaceBytes)));
      push(pending, branch.level() + 1, alike.stream().flatMap(one -> one.children.stream()));
    }
    return rows;
  }

  /** So that the one with the most metaspace comes off first. */
  private static void push(Deque<Branch> pending, int level, Stream<ListedLoader> siblings) {
    Groups.of(siblings, ListedLoader::likeness)
        .sorted(Groups.largestFirst(alike -> -Groups.sum(alike, one -> one.metaspaceBytes)))
        .forEachOrdered(alike -> pending.push(new Branch(level, alike)));
  }
}
