package clagent.errors;

import clagent.errors.MethodCode.Step;
import clagent.format.Absence;
import clagent.format.ErrorKind;
import clagent.format.event.ErrorHandler.Action;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * Follows an error up its stack as the JVM will (JVMS 2.10), past the handlers that only throw
 * again, and judges whether the one that keeps it was waiting for it.
 */
final class Unwinding {
  private static final Set<String> CATCH_ALL =
      Set.of(
          "java.lang.Throwable",
          "java.lang.Error",
          "java.lang.Exception",
          "java.lang.RuntimeException",
          InvocationTargetException.class.getName());

  /** How many frames apart a test and its handler, or a handler and its initializer, may be. */
  private static final int NEAR = 3;

  private final ClassFiles files;
  private final Incident incident;
  private final List<Frame> frames;

  /** What may be in flight, with supertypes: the error, and all that it has been wrapped in. */
  private final Set<String> flying;

  /** The code that met the error, and that which had it initialized or made by reflection. */
  private final List<Frame> askers = new ArrayList<>();

  private int lastAsker;
  private boolean seeksAsker = true;

  /**
   * Whether one of them asked by name or by reflection, which is how code looks before it leaps.
   */
  private boolean reflective;

  Unwinding(ClassFiles files, Incident incident, List<Frame> frames) {
    this.files = files;
    this.incident = incident;
    this.frames = frames;
    this.flying = new HashSet<>(incident.types);
  }

  Catch handler() {
    for (int at = 0; at < frames.size(); at++) {
      Frame frame = frames.get(at);
      boolean passes = (at == 0 && incident.mishap.leaving()) || onlyPassesOn(frame);
      MethodCode code = passes ? null : files.codeOf(frame);
      int step = code == null ? -1 : code.stepOfFrame(at == 0 ? null : frames.get(at - 1).method());
      if (seeksAsker && frame.role() == Role.APPLICATION) {
        noteAsker(at, code == null ? null : code.steps.get(step));
      }
      if (code == null && !passes && frame.role() != Role.LOADER) { // A loader passes errors on.
        return new Catch(Action.UNKNOWN, frame, null, Set.of(), reflective && !isOwnBug());
      }
      Catch found = code == null ? null : handlerIn(code, step, at);
      if (found != null) {
        return found;
      }
      leave(at);
    }
    return Catch.none(frames.size() < Walk.MAX_FRAMES ? Action.NONE : Action.UNKNOWN, null);
  }

  private static boolean onlyPassesOn(Frame frame) {
    return frame.role() == Role.GLUE
        || frame.element().isNativeMethod()
        || frame.className().startsWith("jdk.internal.reflect.")
        || frame.className().startsWith("java.lang.invoke.")
        || frame.is("java.lang.Class", "newInstance");
  }

  private void noteAsker(int at, @Nullable Step step) {
    Frame above = at == 0 ? null : frames.get(at - 1);
    if (above != null && above.role() != Role.APPLICATION) {
      // The JVM calls loadClass too, and links method references through the JDK's code.
      reflective |=
          step == null
              ? !above.method().equals("loadClass")
              : step.calls() && step.name().equals(above.method());
    }
    askers.add(frames.get(at));
    lastAsker = at;
    seeksAsker = false;
  }

  private void leave(int at) {
    Frame frame = frames.get(at);
    if (frame.method().equals("<clinit>")) {
      seeksAsker = true;
      if (!flying.contains(Error.class.getName())) {
        flying.clear();
        wrapIn(ExceptionInInitializerError.class.getName());
      }
    } else if (frame.role() == Role.APPLICATION
        && at + 1 < frames.size()
        && frames.get(at + 1).className().startsWith("jdk.internal.reflect.")) {
      seeksAsker |= frame.method().equals("<init>");
      wrapIn(InvocationTargetException.class.getName());
    }
  }

  private @Nullable Catch handlerIn(MethodCode code, int failed, int at) {
    int step = failed;
    Set<MethodCode.Clause> passed = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int i = 0; i < code.clauses.size(); i++) {
      MethodCode.Clause clause = code.clauses.get(i);
      if (code.covers(clause, step) && flying.contains(clause.type()) && passed.add(clause)) {
        HandlerCode handler = new HandlerCode(code, clause, step);
        if (handler.rethrowsAt() < 0) {
          boolean named = !CATCH_ALL.contains(clause.type());
          Action action = handler.action(named);
          return new Catch(
              action,
              frames.get(at),
              clause.type(),
              handler.lines(),
              isExpected(action, named, code.steps.get(failed), at));
        }
        for (String wrapper : handler.wrappers()) {
          wrapIn(wrapper);
        }
        step = handler.rethrowsAt();
        i = -1;
      }
    }
    return null;
  }

  private boolean isExpected(Action action, boolean named, Step call, int at) {
    Frame frame = frames.get(at);
    boolean own = askers.isEmpty();
    for (Frame asker : askers) {
      own |= asker.sharesLibraryWith(frame);
    }
    if (action == Action.REPORTS) {
      return false;
    } else if (isOwnBug()) { // As a library notes why it is unavailable on this machine.
      return own && action == Action.KEEPS && isInInitializer(at);
    }
    // Whoever calls through an interface or an override cannot know what will be tried there.
    boolean blind =
        at > lastAsker
            && (call.opcode() == Opcodes.INVOKEINTERFACE || call.opcode() == Opcodes.INVOKEVIRTUAL);
    boolean near = at - lastAsker <= NEAR && at < frames.size() - 1;
    if (named) {
      return own || !blind || (reflective && near);
    } else if (!own) {
      return reflective && near;
    }
    return askers.isEmpty()
        || at <= lastAsker
        || isInInitializer(at)
        || (near && (reflective || action == Action.DROPS))
        || (!blind && (near || action == Action.DROPS));
  }

  /** Whether an initializer failed for another reason than that something is not there. */
  private boolean isOwnBug() {
    return incident.mishap.kind() == ErrorKind.FAILED_INITIALIZER
        && !Absence.causes(incident.failure);
  }

  private boolean isInInitializer(int at) {
    for (int i = at; i <= at + NEAR && i < frames.size(); i++) {
      if (frames.get(i).method().equals("<clinit>")) {
        return true;
      }
    }
    return false;
  }

  /** A program's own wrapper is taken for an exception that only its name or a catch-all stops. */
  private void wrapIn(String wrapper) {
    flying.add(wrapper);
    Class<?> type = Class.forName(Object.class.getModule(), wrapper);
    for (Class<?> up = type == null ? Exception.class : type; up != null; up = up.getSuperclass()) {
      flying.add(up.getName());
    }
  }
}
