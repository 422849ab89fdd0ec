package clagent.errors;

import clagent.errors.MethodCode.Step;
import clagent.format.event.ErrorHandler.Action;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/** What the code of one catch clause does. */
final class HandlerCode {
  /** How any library shows a fault to its user, or hands it to whoever waits for a task. */
  private static final Set<String> LOUD =
      Set.of(
          "printStackTrace",
          "print",
          "println",
          "printf",
          "error",
          "errorf",
          "severe",
          "fatal",
          "abort",
          "uncaughtException",
          "setException",
          "trySetException",
          "completeExceptionally",
          "completeThrowable");

  private static final Set<String> WARNS = Set.of("warn", "warnf", "warning");

  /** Its own steps: those up to where it joins the code that runs when nothing is thrown. */
  private final List<Step> steps = new ArrayList<>();

  private final boolean goesOn;
  private int lastThrow = -1;

  HandlerCode(MethodCode code, MethodCode.Clause clause, int failed) {
    BitSet own = code.reachedFrom(code.position(clause.code()));
    BitSet normal = code.reachedFrom(0);
    normal.or(code.reachedFrom(failed));
    boolean leaves = own.intersects(normal);
    own.andNot(normal);
    for (int at = own.nextSetBit(0); at >= 0; at = own.nextSetBit(at + 1)) {
      Step step = code.steps.get(at);
      steps.add(step);
      leaves |= step.returns();
      lastThrow = step.opcode() == Opcodes.ATHROW ? at : lastThrow;
    }
    goesOn = leaves;
  }

  /** The step at which it throws in its turn, whichever way it takes; -1 where it may go on. */
  int rethrowsAt() {
    return goesOn ? -1 : lastThrow;
  }

  /** The types that it makes in order to throw them. */
  List<String> wrappers() {
    List<String> types = new ArrayList<>();
    for (int i = 1; i < steps.size(); i++) {
      Step maker = steps.get(i - 1);
      if (steps.get(i).opcode() == Opcodes.ATHROW && maker.calls()) {
        types.add(
            maker.name().equals("<init>")
                ? maker.owner()
                : Type.getReturnType(maker.descriptor()).getClassName());
      }
    }
    return types;
  }

  /**
   * A library that names the error may warn of a missing option; one that catches all, of a fault.
   */
  Action action(boolean namesTheError) {
    Step first = steps.isEmpty() ? null : steps.get(0);
    boolean uses =
        first != null && first.opcode() != Opcodes.ASTORE && first.opcode() != Opcodes.POP;
    boolean loud = false;
    for (Step step : steps) {
      uses |= first != null && step.opcode() == Opcodes.ALOAD && step.slot() == first.slot();
      loud |=
          step.calls()
              && (LOUD.contains(step.name()) || (!namesTheError && WARNS.contains(step.name())));
    }
    return !uses ? Action.DROPS : loud ? Action.REPORTS : Action.KEEPS;
  }

  Set<Integer> lines() {
    Set<Integer> lines = new HashSet<>();
    for (Step step : steps) {
      lines.add(step.line());
    }
    return lines;
  }
}
