package clagent.trace;

import clagent.Stderr;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.evidence.Cycle;
import clagent.evidence.Outbox;
import clagent.weave.InitCode;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Finds cycles as initializers end. One is reported when its first class ends, since only then is
 * it known which of the fields that had no value were to be given one.
 */
final class CycleSearch {
  /** Per class; a language runtime's initializer can have thousands that call back into it. */
  private static final int MAX_HARMLESS = 4;

  private static final int MAX_CYCLES = 32;

  private CycleSearch() {}

  /** A fault here must not cost the initializer its own event. */
  static void ended(Initialization ending, KnownClass known, boolean failed) {
    try {
      InitCode code = known.initCode;
      if (code != null) {
        boolean mayHaveSubtypes = known.hasSubclass || ending.type.isInterface();
        find(ending, code.precedesSubtypes && mayHaveSubtypes, failed);
      }
      findSupertype(ending);
      if (code != null && known.cycles != null) {
        report(ending.type, code, known.cycles, failed);
      }
    } catch (Throwable fault) {
      Stderr.fault(fault);
    } finally {
      known.initCode = null;
      known.cycles = null;
    }
  }

  private static void find(Initialization ending, boolean seeksSubtypes, boolean failed) {
    if (ending.enclosingInit == null && !seeksSubtypes) {
      return;
    }
    for (Map.Entry<Class<?>, List<String>> use :
        new InitReach(ending, seeksSubtypes).found.entrySet()) {
      Class<?> used = use.getKey();
      Initialization holder = InitReach.holding(used, ending);
      if (holder != null) {
        note(used, ending.type, chain(used, holder, ending), use.getValue(), ending);
        if (failed && holder.type != used) {
          reportUnbegun(used);
        }
      } else {
        note(ending.type, used, List.of(ending.type.getName(), used.getName()), List.of(), ending);
      }
    }
  }

  /** A claimed class fails with its supertype, and its own initializer never runs. */
  private static void reportUnbegun(Class<?> claimed) {
    KnownClass known = KnownClass.of(claimed);
    if (known != null && known.initCode != null && known.cycles != null) {
      report(claimed, known.initCode, known.cycles, true);
      known.cycles = null;
    }
  }

  /** A subtype needs its supertypes without naming them. */
  private static void findSupertype(Initialization ending) {
    for (Initialization open = ending.enclosingInit; open != null; open = open.enclosingInit) {
      if (precedes(open.type, ending.type)) {
        note(open.type, ending.type, chain(open.type, open, ending), List.of(), ending);
      }
    }
  }

  private static boolean precedes(Class<?> supertype, Class<?> type) {
    if (type.isInterface() || !supertype.isAssignableFrom(type)) {
      return false;
    }
    KnownClass known = KnownClass.of(supertype);
    InitCode code = known == null ? null : known.initCode;
    return code != null && code.precedesSubtypes;
  }

  private static List<String> chain(Class<?> first, Initialization from, Initialization to) {
    List<String> chain = new ArrayList<>();
    for (Initialization open = to; open != null && open != from; open = open.enclosingInit) {
      chain.add(0, open.type.getName());
    }
    chain.add(0, from.type.getName());
    if (from.type != first) {
      chain.add(0, first.getName());
    }
    return chain;
  }

  private static void note(
      Class<?> first, Class<?> last, List<String> chain, List<String> read, Initialization ending) {
    Cycle.Shape shape =
        precedes(first, last)
            ? Cycle.Shape.SUPERTYPE_FIRST
            : precedes(last, first) ? Cycle.Shape.SUBTYPE_FIRST : Cycle.Shape.MUTUAL;
    boolean enumBody = first.isEnum() && last.getSuperclass() == first;
    boolean risky = !enumBody && !isHiddenFromOthers(last);
    KnownClass known = KnownClass.of(first);
    if (known == null || (!risky && read.isEmpty())) {
      return;
    }
    List<Cycle> cycles = known.cycles == null ? new ArrayList<>() : known.cycles;
    for (int i = 0; i < cycles.size(); i++) {
      if (cycles.get(i).last().equals(last.getName())) {
        return;
      }
    }
    Cycle cycle =
        new Cycle(
            chain,
            Loaders.of(first).loader,
            shape,
            !risky
                ? Cycle.Access.PRIVATE
                : Modifier.isPublic(first.getModifiers() & last.getModifiers())
                    ? Cycle.Access.PUBLIC
                    : Cycle.Access.PACKAGE,
            read,
            ending.reason.requester(),
            ending.owner.getName());
    if (known.initCode == null) { // A claimed class with no initializer of its own.
      Outbox.add(cycle);
    } else if (cycles.size() < (read.isEmpty() ? MAX_HARMLESS : MAX_CYCLES)) {
      cycles.add(cycle);
      known.cycles = cycles;
    }
  }

  /**
   * No other thread begins at a private or anonymous class. isAnonymousClass would load classes.
   */
  private static boolean isHiddenFromOthers(Class<?> type) {
    String name = type.getName();
    int simple = name.lastIndexOf('$') + 1;
    return Modifier.isPrivate(type.getModifiers())
        || (simple > 0 && simple < name.length() && Character.isDigit(name.charAt(simple)));
  }

  /** A field that ends with its default value was read right, unless the initializer broke off. */
  private static void report(Class<?> type, InitCode code, List<Cycle> cycles, boolean failed) {
    for (Cycle cycle : cycles) {
      List<String> early = new ArrayList<>();
      for (String name : cycle.unassigned()) {
        InitCode.Field field = code.fieldNamed(name);
        if (field != null && (failed || !StaticFields.isDefault(type, name, field.type()))) {
          early.add(name);
        }
      }
      if (!early.isEmpty() || cycle.access() != Cycle.Access.PRIVATE) {
        Outbox.add(cycle.reading(early));
      }
    }
  }
}
