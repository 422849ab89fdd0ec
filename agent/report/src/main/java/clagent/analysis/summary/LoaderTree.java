package clagent.analysis.summary;

import clagent.analysis.Delegation;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The loaders, parents first, with the delegation that was seen between them. Like loaders under
 * one parent are one node, as is a chain of them.
 */
public record LoaderTree(List<Node> nodes, List<Handoff> delegations) {
  /** Its id is its index in the list; a root's parent is -1. */
  public record Node(
      int id,
      int parent,
      int level,
      String name,
      @Nullable String loaderClass,
      @Nullable String createdBy,
      boolean parallelCapable,
      long loaders,
      long closed,
      long collected,
      long classes,
      Map<Integer, Long> requestsByDepth,
      List<String> applications) {

    /** An unnamed loader goes without its package, and by what it loaded. */
    public String label() {
      if (loaderClass == null || !name.startsWith(loaderClass)) {
        return name;
      }
      return Names.simple(name) + (applications.isEmpty() ? "" : " of " + Words.some(applications));
    }
  }

  /** Requests that one node handed to another. A sibling hop goes to no ancestor. */
  public record Handoff(int from, int to, long requests, boolean sibling) {
    Handoff plus(Handoff other) {
      return new Handoff(from, to, requests + other.requests, sibling || other.sibling);
    }
  }

  public static LoaderTree of(Trace trace) {
    Group top = new Group(null);
    Map<TracedLoader, Group> groups = placeAll(trace, top);
    trace.defined().forEach(definition -> place(definition.loader(), top, groups).classes++);
    IdentityHashMap<Delegation, Long> uses = new IdentityHashMap<>();
    for (Load load : trace.loads()) {
      place(load.loader(), top, groups)
          .depths
          .merge(load.delegation().depth(), load.count(), Long::sum);
      uses.merge(load.delegation(), load.count(), Long::sum);
    }
    List<Node> nodes = parentsFirst(top);
    Map<List<Integer>, Handoff> edges = new HashMap<>();
    uses.forEach(
        (delegation, count) -> {
          for (Delegation.Ask ask : delegation.asks()) {
            int from = place(ask.from(), top, groups).id;
            int to = place(ask.to(), top, groups).id;
            boolean sibling = ask.from() != ask.to() && !ask.from().descendsFrom(ask.to());
            edges.merge(List.of(from, to), new Handoff(from, to, count, sibling), Handoff::plus);
          }
        });
    var byEnds = Comparator.comparingInt(Handoff::from).thenComparingInt(Handoff::to);
    return new LoaderTree(nodes, edges.values().stream().sorted(byEnds).toList());
  }

  /** The id of the node that each loader is in. */
  public static Map<TracedLoader, Integer> nodeIds(Trace trace) {
    Group top = new Group(null);
    Map<TracedLoader, Group> groups = placeAll(trace, top);
    parentsFirst(top);
    Map<TracedLoader, Integer> ids = new HashMap<>();
    groups.forEach((loader, group) -> ids.put(loader, group.id));
    return ids;
  }

  private static Map<TracedLoader, Group> placeAll(Trace trace, Group top) {
    Map<TracedLoader, Group> groups = new HashMap<>();
    trace.loaders().forEach(loader -> place(loader, top, groups).members.add(loader));
    return groups;
  }

  private static Group place(TracedLoader loader, Group top, Map<TracedLoader, Group> groups) {
    Group known = groups.get(loader);
    if (known != null) {
      return known;
    }
    Deque<TracedLoader> unplaced = new ArrayDeque<>(List.of(loader));
    Group group = top;
    for (TracedLoader ancestor : loader.ancestors()) {
      group = groups.getOrDefault(ancestor, top);
      if (group != top) {
        break;
      }
      unplaced.push(ancestor);
    }
    for (TracedLoader next : unplaced) {
      List<?> likeness = Arrays.asList(next.className(), Names.stem(next.family()));
      if (!likeness.equals(group.likeness)) {
        group = group.children.computeIfAbsent(likeness, Group::new);
      }
      groups.put(next, group);
    }
    return group;
  }

  private static List<Node> parentsFirst(Group top) {
    List<Node> nodes = new ArrayList<>();
    Deque<Group> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty()) {
      Group group = pending.pop();
      if (group != top) {
        group.id = nodes.size();
        nodes.add(group.node(group.parent < 0 ? 0 : nodes.get(group.parent).level() + 1));
      }
      for (var children = new ArrayDeque<>(group.children.values()); !children.isEmpty(); ) {
        Group child = children.removeLast();
        child.parent = group.id;
        pending.push(child);
      }
    }
    return nodes;
  }

  private static final class Group {
    final @Nullable List<?> likeness;
    final List<TracedLoader> members = new ArrayList<>();
    final Map<List<?>, Group> children = new LinkedHashMap<>();
    final Map<Integer, Long> depths = new TreeMap<>();
    long classes;
    int id = -1;
    int parent = -1;

    Group(@Nullable List<?> likeness) {
      this.likeness = likeness;
    }

    Node node(int level) {
      TracedLoader first = members.get(0);
      boolean oneFamily = members.stream().allMatch(l -> l.family().equals(first.family()));
      return new Node(
          id,
          parent,
          level,
          members.size() == 1
              ? first.name()
              : oneFamily ? first.family() : Names.stem(first.family()),
          first.className(),
          first.createdBy(),
          first.parallelCapable(),
          members.size(),
          members.stream().filter(loader -> loader.closed() != TracedLoader.NEVER).count(),
          members.stream().filter(loader -> loader.collected() != TracedLoader.NEVER).count(),
          classes,
          depths,
          members.stream().map(TracedLoader::origin).filter(Objects::nonNull).distinct().toList());
    }
  }
}
