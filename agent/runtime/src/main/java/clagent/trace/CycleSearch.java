package clagent.trace;

import clagent.Stderr;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classes.OpenCycle;
import clagent.classfile.InitCode;
import clagent.format.event.InitCycle;
import clagent.hotspot.StaticFields;
import clagent.sink.Sink;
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

  private final Initialization ending;
  private final Loaders loaders;
  private final Sink sink;

  CycleSearch(Initialization ending) {
    this.ending = ending;
    this.loaders = ending.tracing.loaders;
    this.sink = ending.tracing.sink;
  }

  /** A fault here must not cost the initializer its own event. */
  void ended(KnownClass known, boolean failed) {
    try {
      InitCode code = known.initCode();
      if (code != null) {
        boolean mayHaveSubtypes = known.hasSubclass() || ending.type.isInterface();
        find(code.precedesSubtypes && mayHaveSubtypes, failed);
      }
      findSupertype();
      if (code != null) {
        report(ending.type, code, known.cycles(), failed);
      }
    } catch (Throwable fault) {
      Stderr.fault(fault);
    } finally {
      known.forgetInitializer();
    }
  }

  private void find(boolean seeksSubtypes, boolean failed) {
    if (ending.enclosingInit == null && !seeksSubtypes) {
      return;
    }
    for (Map.Entry<Class<?>, List<String>> use :
        new InitReach(ending, seeksSubtypes).found.entrySet()) {
      Class<?> used = use.getKey();
      Initialization holder = InitReach.holding(used, ending);
      if (holder != null) {
        note(used, ending.type, chain(used, holder, ending), use.getValue());
        if (failed && holder.type != used) {
          reportUnbegun(used);
        }
      } else {
        note(ending.type, used, List.of(ending.type.getName(), used.getName()), List.of());
      }
    }
  }

  /** A claimed class fails with its supertype, and its own initializer never runs. */
  private void reportUnbegun(Class<?> claimed) {
    KnownClass known = loaders.known(claimed);
    InitCode code = known == null ? null : known.initCode();
    if (known != null && code != null && !known.cycles().isEmpty()) {
      report(claimed, code, known.cycles(), true);
      known.forgetInitializer();
    }
  }

  /** A subtype needs its supertypes without naming them. */
  private void findSupertype() {
    for (Initialization open = ending.enclosingInit; open != null; open = open.enclosingInit) {
      if (precedes(open.type, ending.type)) {
        note(open.type, ending.type, chain(open.type, open, ending), List.of());
      }
    }
  }

  private boolean precedes(Class<?> supertype, Class<?> type) {
    if (type.isInterface() || !supertype.isAssignableFrom(type)) {
      return false;
    }
    KnownClass known = loaders.known(supertype);
    InitCode code = known == null ? null : known.initCode();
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

  private void note(Class<?> first, Class<?> last, List<String> chain, List<String> read) {
    InitCycle.Shape shape =
        precedes(first, last)
            ? InitCycle.Shape.SUPERTYPE_FIRST
            : precedes(last, first) ? InitCycle.Shape.SUBTYPE_FIRST : InitCycle.Shape.MUTUAL;
    boolean enumBody = first.isEnum() && last.getSuperclass() == first;
    boolean risky = !enumBody && !isHiddenFromOthers(last);
    KnownClass known = loaders.known(first);
    if (known == null || (!risky && read.isEmpty())) {
      return;
    }
    List<OpenCycle> cycles = known.cycles();
    for (int i = 0; i < cycles.size(); i++) {
      if (cycles.get(i).last().equals(last.getName())) {
        return;
      }
    }
    OpenCycle cycle =
        new OpenCycle(
            chain,
            loaders.of(first).loader.ref,
            shape,
            !risky
                ? InitCycle.Access.PRIVATE
                : Modifier.isPublic(first.getModifiers() & last.getModifiers())
                    ? InitCycle.Access.PUBLIC
                    : InitCycle.Access.PACKAGE,
            read,
            ending.reason.requester(),
            ending.owner.getName());
    if (known.initCode() == null) { // A claimed class with no initializer of its own.
      sink.add(cycle.reading(read));
    } else if (cycles.size() < (read.isEmpty() ? MAX_HARMLESS : MAX_CYCLES)) {
      known.addCycle(cycle);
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
  private void report(Class<?> type, InitCode code, List<OpenCycle> cycles, boolean failed) {
    for (OpenCycle cycle : cycles) {
      List<String> early = new ArrayList<>();
      for (String name : cycle.unassigned()) {
        InitCode.Field field = code.fieldNamed(name);
        if (field != null && (failed || !StaticFields.isDefault(type, name, field.type()))) {
          early.add(name);
        }
      }
      if (!early.isEmpty() || cycle.access() != InitCycle.Access.PRIVATE) {
        sink.add(cycle.reading(early));
      }
    }
  }
}
