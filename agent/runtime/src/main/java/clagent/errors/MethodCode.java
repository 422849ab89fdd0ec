package clagent.errors;

import clagent.weave.AnyVersion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/** One method's instructions, as far as they show where an exception goes. */
final class MethodCode extends MethodVisitor implements Opcodes {
  /** An instruction that is named, or that control or an exception's variable passes through. */
  record Step(
      int opcode,
      int line,
      String owner,
      String name,
      String descriptor,
      int slot,
      List<Label> targets) {
    boolean calls() {
      return opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC;
    }

    boolean returns() {
      return opcode >= IRETURN && opcode <= RETURN;
    }

    boolean goesOn() {
      return !returns() && opcode != ATHROW && opcode != GOTO && opcode != TABLESWITCH;
    }
  }

  /** A catch clause; a finally block is none. */
  record Clause(Label from, Label to, Label code, String type) {}

  final List<Step> steps = new ArrayList<>();
  final List<Clause> clauses = new ArrayList<>();
  private final Map<Label, Integer> positions = new HashMap<>();
  private final Frame frame;
  private int line = -1;

  /** The step that has the frame's bytecode index. */
  private int exact = -1;

  private MethodCode(Frame frame) {
    super(ASM9);
    this.frame = frame;
  }

  /** Null where these bytes do not hold the method and line of the frame. */
  static @Nullable MethodCode of(byte[] bytes, Frame frame) {
    MethodCode code = new MethodCode(frame);
    try {
      new ClassReader(AnyVersion.readable(bytes)) {
        @Override
        protected void readBytecodeInstructionOffset(int offset) {
          code.exact = offset == frame.bytecodeIndex() ? code.steps.size() : code.exact;
        }
      }.accept(
          new ClassVisitor(ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
              return name.equals(frame.method()) && descriptor.equals(frame.descriptor())
                  ? code
                  : null;
            }
          },
          ClassReader.SKIP_FRAMES);
    } catch (RuntimeException malformed) {
      return null;
    }
    return code.stepOfFrame(null) < 0 ? null : code;
  }

  /**
   * The step that the frame is at. Agents move code, this one included, but leave its lines.
   *
   * @param callee the method of the frame above, if that was called by name
   */
  int stepOfFrame(@Nullable String callee) {
    int wanted = frame.element().getLineNumber();
    boolean fits =
        exact >= 0
            && exact < steps.size()
            && steps.get(exact).line == wanted
            && !steps.get(exact).name.isEmpty()
            && !frame.method().equals("<clinit>");
    if (fits && (callee == null || steps.get(exact).name.equals(callee))) {
      return exact;
    }
    int onLine = -1;
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step.line == wanted && step.calls() && step.name.equals(callee)) {
        return i;
      } else if (step.line == wanted
          && (onLine < 0 || (steps.get(onLine).name.isEmpty() && !step.name.isEmpty()))) {
        onLine = i;
      }
    }
    return fits ? exact : onLine;
  }

  int position(Label label) {
    return positions.getOrDefault(label, steps.size());
  }

  boolean covers(Clause clause, int step) {
    return position(clause.from) <= step && step < position(clause.to);
  }

  /** The steps that control can reach from one, if nothing is thrown. */
  BitSet reachedFrom(int start) {
    BitSet reached = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      for (int at = pending.pop(); at < steps.size() && !reached.get(at); at++) {
        reached.set(at);
        for (Label target : steps.get(at).targets) {
          pending.push(position(target));
        }
        if (!steps.get(at).goesOn()) {
          break;
        }
      }
    }
    return reached;
  }

  @Override
  public void visitTryCatchBlock(Label from, Label to, Label code, @Nullable String type) {
    if (type != null) {
      clauses.add(new Clause(from, to, code, type.replace('/', '.')));
    }
  }

  @Override
  public void visitLabel(Label label) {
    positions.put(label, steps.size());
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    line = number;
  }

  @Override
  public void visitInsn(int opcode) {
    steps.add(new Step(opcode, line, "", "", "", -1, List.of()));
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {
    steps.add(new Step(opcode, line, "", "", "", slot, List.of()));
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    named(opcode, type, type, "");
  }

  @Override
  public void visitLdcInsn(Object value) {
    named(LDC, "", value instanceof String || value instanceof Number ? "" : "constant", "");
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    named(opcode, owner, name, descriptor);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean ofInterface) {
    named(opcode, owner, name, descriptor);
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    named(INVOKEDYNAMIC, "", name, descriptor);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    steps.add(new Step(opcode, line, "", "", "", -1, List.of(target)));
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... cases) {
    List<Label> targets = new ArrayList<>(List.of(cases));
    targets.add(otherwise);
    steps.add(new Step(TABLESWITCH, line, "", "", "", -1, targets));
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
    visitTableSwitchInsn(0, 0, otherwise, cases);
  }

  private void named(int opcode, String owner, String name, String descriptor) {
    steps.add(new Step(opcode, line, owner.replace('/', '.'), name, descriptor, -1, List.of()));
  }
}
