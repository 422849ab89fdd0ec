package clagent.analysis.holder;

import clagent.analysis.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that keeps a loader alive, with the shortest path by which it does.
 *
 * @param name what to look for in the source: a field on the path, or a ThreadLocal
 * @param root the first object of the path
 * @param alsoThrough its other references into the loader, which the same fix ends
 */
public record Holder(
    HolderKind kind,
    String name,
    boolean soft,
    List<String> threads,
    String root,
    List<Step> path,
    List<String> alsoThrough) {

  /** A reference, and the class of what it refers to. One step of each path is the one to cut. */
  public record Step(String reference, String target, boolean cut) {}

  /** Equal for the same path to two loaders. */
  public List<String> likeness() {
    List<String> likeness = new ArrayList<>(List.of(kind.name(), String.valueOf(soft)));
    if (kind != HolderKind.THREAD_LOCAL) {
      threads.stream().limit(1).map(Names::stem).forEach(likeness::add);
    }
    for (Step step : path.subList(0, path.size() - 1)) {
      likeness.add(Names.stem(step.reference() + " " + step.target()));
    }
    likeness.add(path.get(path.size() - 1).reference());
    return likeness;
  }

  /** The field that tells this path from the holder's others: the last before the loader's own. */
  String lastField() {
    if (kind == HolderKind.INHERITED_CONTEXT) {
      return "java.lang.Thread.inheritedAccessControlContext";
    }
    return path.stream()
        .map(Step::reference)
        .filter(reference -> reference.contains("."))
        .reduce((earlier, later) -> later)
        .orElse(name);
  }
}
