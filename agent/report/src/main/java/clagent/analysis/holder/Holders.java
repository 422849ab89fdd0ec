package clagent.analysis.holder;

import static clagent.analysis.heap.HeapDump.NONE;
import static java.util.stream.Collectors.toSet;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.heap.HeapDump;
import clagent.analysis.heap.MappedFile;
import clagent.analysis.heap.Root;
import clagent.analysis.heap.Root.Reason;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;

/** Finds all that holds each of some loaders, and puts together the paths that one fix ends. */
public final class Holders {
  private Holders() {}

  /**
   * For each wanted loader its holders, nearest first; none where no root leads to it. The progress
   * is in objects.
   */
  public static Map<DumpedLoader, List<Holder>> of(
      HeapDump dump,
      Collection<DumpedLoader> all,
      Collection<DumpedLoader> wanted,
      LongConsumer progress) {
    Map<DumpedLoader, List<Holder>> holders = new LinkedHashMap<>();
    if (wanted.isEmpty()) {
      return holders;
    }
    List<Root> lasting = permanentClasses(dump, all);
    List<Root> passing = new ArrayList<>();
    for (Root root : dump.roots()) {
      boolean lasts = root.reason() == Reason.CLASS || root.reason() == Reason.THREAD;
      (lasts ? lasting : passing).add(root);
    }
    var owners = new ObjectOwners(dump, wanted);
    var wording = new Wording(dump, owners);
    try (MappedFile queue = MappedFile.scratch()) {
      var search = new PathSearch(dump, owners, queue, progress);
      search.run(lasting, passing, wanted.size());
      for (DumpedLoader loader : wanted) {
        String label = loader.toString();
        holders.put(
            loader,
            merged(
                search.routesTo(loader).stream().map(r -> wording.of(r, loader, label)).toList()));
      }
    }
    return holders;
  }

  /**
   * A dump calls only the bootstrap loader's classes roots, but these are never unloaded either.
   */
  private static List<Root> permanentClasses(HeapDump dump, Collection<DumpedLoader> loaders) {
    Set<Integer> builtIn =
        loaders.stream().filter(DumpedLoader::isBuiltIn).map(l -> l.object).collect(toSet());
    List<Root> roots = new ArrayList<>();
    dump.classes().stream()
        .filter(type -> builtIn.contains(type.loader()) && !type.isHidden())
        .forEach(type -> roots.add(new Root(Reason.CLASS, type.object(), NONE, null)));
    return roots;
  }

  private static List<Holder> merged(List<Holder> paths) {
    Set<String> ownThreads =
        paths.stream()
            .filter(path -> path.kind() == HolderKind.TIMER || path.kind() == HolderKind.THREAD)
            .flatMap(path -> path.threads().stream())
            .map(Names::stem)
            .collect(toSet());
    return Groups.of(paths.stream(), path -> cause(path, ownThreads)).map(Holders::one).toList();
  }

  /** A thread of the application's own holds it in several ways, which end with the thread. */
  private static Object cause(Holder path, Set<String> ownThreads) {
    if (path.kind().isRegistration()) {
      return path.kind();
    }
    String thread = path.threads().isEmpty() ? null : Names.stem(path.threads().get(0));
    return thread != null && ownThreads.contains(thread) && path.kind() != HolderKind.THREAD_LOCAL
        ? thread
        : path.likeness();
  }

  private static Holder one(List<Holder> paths) {
    Holder best = paths.stream().min(Comparator.comparing(Holder::kind)).orElseThrow();
    return new Holder(
        best.kind(),
        best.name(),
        best.soft(),
        paths.stream().flatMap(path -> path.threads().stream()).distinct().toList(),
        best.root(),
        best.path(),
        paths.stream()
            .map(Holder::lastField)
            .filter(reference -> !reference.equals(best.lastField()))
            .distinct()
            .toList());
  }
}
