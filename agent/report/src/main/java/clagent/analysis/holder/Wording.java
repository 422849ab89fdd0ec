package clagent.analysis.holder;

import static clagent.analysis.heap.HeapDump.NONE;

import clagent.analysis.Names;
import clagent.analysis.heap.HeapClass;
import clagent.analysis.heap.HeapDump;
import clagent.analysis.heap.Root;
import clagent.analysis.heap.Root.Reason;
import clagent.analysis.holder.HeapRoute.Hop;
import clagent.analysis.holder.Holder.Step;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a chain of objects into a holder: names its fields, folds its collections, and sorts it.
 */
final class Wording {
  private static final String THREAD = "java.lang.Thread";
  private static final String ELEMENT = "an element";
  private static final Set<String> THREAD_TASK =
      Set.of(THREAD + ".target", THREAD + "$FieldHolder.task");

  /** One reference. The field is a full name, or words for what is no field. */
  private record Link(int from, String field, boolean inContainer, int to) {}

  private final HeapDump dump;
  private final ObjectOwners owners;
  private final Map<Integer, String> threadLocals = new HashMap<>();

  Wording(HeapDump dump, ObjectOwners owners) {
    this.dump = dump;
    this.owners = owners;
    for (HeapClass type : dump.classes()) {
      for (HeapClass.Static field : type.statics()) {
        if (dump.isInstance(field.target(), "java.lang.ThreadLocal")) {
          threadLocals.putIfAbsent(field.target(), type.name() + "." + field.name());
        }
      }
    }
  }

  /** The label is the loader's name for a sentence. */
  Holder of(HeapRoute route, DumpedLoader loader, String label) {
    List<Hop> hops = route.hops();
    int first = start(route);
    Root root = first == 0 ? route.root() : null;
    List<Link> links = new ArrayList<>();
    for (int i = first + 1; i < hops.size(); i++) {
      links.add(link(hops.get(i - 1).object(), hops.get(i)));
    }
    int top = hops.get(first).object();
    int entrance = hops.get(hops.size() - 1).object();
    int thread = root == null ? NONE : root.thread();
    for (Hop hop : hops.subList(first, hops.size())) {
      thread = dump.isInstance(hop.object(), THREAD) ? hop.object() : thread;
    }
    String start = describe(top);
    if (root != null && isOutsideHeap(root, links)) {
      links.add(0, new Link(NONE, reference(root), false, top));
      start =
          root.thread() == NONE || root.reason() == Reason.THREAD
              ? "the JVM"
              : describe(root.thread());
    }
    List<Step> path = fold(links);
    Step last = path.remove(path.size() - 1);
    boolean arrived = entrance == loader.object;
    path.add(new Step(last.reference(), arrived ? label : last.target(), true));
    if (!arrived) {
      path.add(new Step(towardsLoader(entrance), label, false));
    }
    HolderKind kind = kind(route, root, links, loader);
    return new Holder(
        kind,
        name(kind, links, path),
        route.soft(),
        thread == NONE ? List.of() : List.of(threadName(thread)),
        route.through() == null ? start : start + " of " + route.through(),
        path,
        List.of());
  }

  /** A class lives as long as its loader, so its last static field is as good as a root. */
  private int start(HeapRoute route) {
    for (int i = route.hops().size() - 2; i > 0 && !route.soft(); i--) {
      HeapClass type = dump.asClass(route.hops().get(i).object());
      if (type != null
          && !type.isHidden()
          && !type.statics().get(route.hops().get(i + 1).slot()).name().startsWith("<")) {
        return i;
      }
    }
    return 0;
  }

  private static boolean isOutsideHeap(Root root, List<Link> links) {
    return links.isEmpty() || (root.reason() != Reason.CLASS && root.reason() != Reason.THREAD);
  }

  private static String reference(Root root) {
    return switch (root.reason()) {
      case RUNNING_CODE -> "running " + root.frame();
      case LOCAL_VARIABLE ->
          "a local variable" + (root.frame() == null ? "" : " in " + root.frame());
      case THREAD -> "a live thread";
      case CLASS, NATIVE -> "a reference from native code";
    };
  }

  private Link link(int from, Hop hop) {
    HeapClass type = dump.classOf(from);
    if (type == null) {
      HeapClass itself = Objects.requireNonNull(dump.asClass(from));
      String field = itself.name() + "." + itself.statics().get(hop.slot()).name();
      return new Link(from, field, false, hop.object());
    } else if (hop.slot() < 0) {
      boolean element = hop.slot() == Outgoing.ELEMENT;
      return new Link(from, element ? ELEMENT : "its class", element, hop.object());
    }
    HeapClass.Field field = type.fields().get(hop.slot());
    String name = field.declarer().name() + "." + field.name();
    return name.equals("java.lang.ref.Reference.referent")
        ? new Link(from, "a soft reference", false, hop.object())
        : new Link(from, name, Containers.isPart(field.declarer()), hop.object());
  }

  private List<Step> fold(List<Link> links) {
    List<Step> steps = new ArrayList<>();
    int container = NONE;
    for (int i = 0; i < links.size(); i++) {
      Link link = links.get(i);
      Link next = i + 1 < links.size() ? links.get(i + 1) : null;
      if (link.inContainer()) {
        container = container == NONE ? link.from() : container;
        if (next == null || !next.inContainer() || isPayload(link)) {
          steps.add(new Step(member(container, link), describe(link.to()), false));
          container = NONE;
        }
      } else if (next == null || !next.field().equals(link.field())) {
        steps.add(new Step(link.field(), describe(link.to()), false));
      }
    }
    return steps;
  }

  /** A collection may be the value of another, and is then a step of its own. */
  private boolean isPayload(Link link) {
    HeapClass target = dump.classOf(link.to());
    boolean member =
        isValue(link) || link.field().equals(ELEMENT) || link.field().endsWith(".item");
    return member && target != null && !Containers.isNode(target);
  }

  private static boolean isValue(Link link) {
    return link.field().endsWith(".value") || link.field().endsWith(".val");
  }

  private String member(int container, Link last) {
    if (HolderKind.THREAD_LOCAL.isMarkedBy(last.field())) {
      return "the value of " + threadLocal(last);
    } else if (isValue(last)) {
      return "a value";
    }
    return last.field().endsWith(".key") && !describe(container).endsWith("Set")
        ? "a key"
        : ELEMENT;
  }

  private String threadLocal(Link value) {
    String field = threadLocals.get(dump.get(value.from(), "referent"));
    return field == null ? "a ThreadLocal" : "the ThreadLocal " + field;
  }

  private String towardsLoader(int entrance) {
    HeapClass type = dump.classOf(entrance);
    if (type != null && type.is("java.lang.ClassLoader")) {
      return "an ancestor";
    }
    return type == null || type.loader() == NONE ? "its loader" : "its class's loader";
  }

  private HolderKind kind(
      HeapRoute route, @Nullable Root root, List<Link> links, DumpedLoader loader) {
    Set<HolderKind> fitting = EnumSet.of(HolderKind.OTHER);
    for (Link link : links) {
      for (HolderKind kind : HolderKind.values()) {
        if (kind.isMarkedBy(link.field())) {
          fitting.add(kind);
        }
      }
      if (link.field().equals("java.util.WeakHashMap$Entry.value")
          && !route.soft()
          && holdsKey(link, links, loader)) {
        fitting.add(HolderKind.WEAK_MAP);
      }
    }
    // An entry may wrap what it holds; a collection further up says nothing of the holder.
    if (links.stream().skip(Math.max(0, links.size() - 2)).anyMatch(Link::inContainer)) {
      fitting.add(HolderKind.CACHE);
    }
    Link last = links.get(links.size() - 1);
    Reason reason = root == null ? Reason.CLASS : root.reason();
    if (route.through() != null) {
      fitting.add(HolderKind.LEAKED_LOADER);
    } else if (reason == Reason.RUNNING_CODE
        || THREAD_TASK.contains(last.field())
        || (reason == Reason.THREAD && last.from() == NONE)) {
      fitting.add(HolderKind.THREAD);
    } else if (reason == Reason.LOCAL_VARIABLE) {
      fitting.add(HolderKind.LOCAL_VARIABLE);
    }
    return fitting.iterator().next();
  }

  private boolean holdsKey(Link value, List<Link> links, DumpedLoader loader) {
    int key = dump.get(value.from(), "referent");
    return key != NONE
        && (owners.of(key) == loader
            || links.subList(links.indexOf(value), links.size()).stream()
                .anyMatch(link -> link.to() == key));
  }

  /** The last field outside the JDK is the one that its reader knows. */
  private String name(HolderKind kind, List<Link> links, List<Step> path) {
    String name = path.get(0).reference();
    boolean collection = kind == HolderKind.CACHE || kind == HolderKind.WEAK_MAP;
    for (Link link : collection ? links.subList(0, links.size() - 1) : links) {
      if (kind == HolderKind.THREAD_LOCAL && kind.isMarkedBy(link.field())) {
        return threadLocal(link);
      }
      String owner = Names.packageOf(link.field());
      HeapClass type = dump.classOf(link.from());
      if (!link.inContainer() && !owner.isEmpty() && type != null && type.loader() != NONE) {
        name = link.field();
      }
    }
    return name;
  }

  private String describe(int object) {
    HeapClass type = dump.classOf(object);
    if (type == null) {
      HeapClass itself = dump.asClass(object);
      return itself == null ? "an array" : "class " + itself.name();
    }
    String name = type.isHidden() ? Names.stem(type.name()) : type.name();
    return type.is(THREAD) ? name + " \"" + threadName(object) + "\"" : name;
  }

  private String threadName(int thread) {
    String name = dump.text(dump.get(thread, "name"));
    return name == null || name.isEmpty() ? "(unnamed)" : name;
  }
}
