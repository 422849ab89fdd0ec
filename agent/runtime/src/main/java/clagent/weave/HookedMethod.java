package clagent.weave;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * Wraps one method in calls to the hook, each guarded so that its failure changes nothing:
 *
 * <pre>
 * try { call = Hook.enter(...); } catch (any) {}
 * try { body } finally {
 *   try { Hook.exit(call, result, thrown); } catch (any) { if (call != null) call.over = true; }
 * }
 * </pre>
 *
 * It computes no frames and resolves no class but the hook. Frames must arrive expanded.
 */
final class HookedMethod extends MethodVisitor implements Opcodes {
  static final String HOOK = "java/clagent/Hook";
  private static final String OBJECT = "Ljava/lang/Object;";
  static final String THROWABLE = "java/lang/Throwable";
  static final String ENTER = "(I" + OBJECT + OBJECT + "I)L" + HOOK + ";";
  static final String EXIT = "(L" + HOOK + ";" + OBJECT + "L" + THROWABLE + ";)V";
  private static final int STACK_NEEDED = 7;

  private record Handler(Label start, Label end, Label code, @Nullable String type) {}

  private final Target target;
  private final HookArguments arguments;
  private final boolean framed;
  private final int call;
  private final int outcome;
  private final @Nullable String resultType;
  private final Label body = new Label();
  private final Label returnFailed = new Label();

  /** Held back, because the guards must come first in the exception table. */
  private final List<Handler> ownHandlers = new ArrayList<>();

  private boolean returns;

  HookedMethod(MethodVisitor next, ClassFile.Hooked method, HookArguments arguments, int version) {
    super(ASM9, next);
    this.target = method.target();
    this.arguments = arguments;
    this.framed = (version & 0xFFFF) >= V1_6;
    this.call = method.freeSlot();
    this.outcome = call + 1;
    Type result = Type.getReturnType(target.descriptor());
    this.resultType = result.getSort() == Type.VOID ? null : result.getInternalName();
  }

  @Override
  public void visitCode() {
    super.visitCode();
    Object[] locals = arguments.frameTypes();
    Label start = new Label();
    Label end = new Label();
    Label failed = new Label();
    super.visitTryCatchBlock(start, end, failed, null);
    super.visitInsn(ACONST_NULL);
    super.visitVarInsn(ASTORE, call);
    super.visitLabel(start);
    if (target.isCalledByJvm()) {
      answerForHook(locals);
    } else if (target.allocatesForHandle()) {
      skipCompiledHandle();
    }
    arguments.push(mv);
    invoke("enter", ENTER);
    super.visitVarInsn(ASTORE, call);
    super.visitLabel(end);
    super.visitJumpInsn(GOTO, body);
    label(failed, locals, null, true);
    super.visitInsn(POP);
    label(body, locals, null, false);
    super.visitInsn(NOP); // The body may have a frame of its own at its first instruction.
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label code, @Nullable String type) {
    ownHandlers.add(new Handler(start, end, code, type));
  }

  @Override
  public void visitFrame(int kind, int count, Object[] locals, int depth, Object[] stack) {
    Object[] extended = withCall(Arrays.copyOf(locals, count), null);
    super.visitFrame(F_NEW, extended.length, extended, depth, stack);
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == ARETURN || opcode == RETURN) {
      returns = true;
      if (opcode == ARETURN) {
        super.visitVarInsn(ASTORE, outcome);
      }
      exit(opcode, returnFailed);
    } else {
      super.visitInsn(opcode);
    }
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    Label thrown = new Label();
    Label throwFailed = new Label();
    label(thrown, new Object[0], null, true);
    super.visitVarInsn(ASTORE, outcome);
    exit(ATHROW, throwFailed);
    abandon(throwFailed, ATHROW, THROWABLE);
    if (returns) {
      abandon(returnFailed, resultType == null ? RETURN : ARETURN, resultType);
    }
    for (Handler own : ownHandlers) {
      super.visitTryCatchBlock(own.start(), own.end(), own.code(), own.type());
    }
    super.visitTryCatchBlock(body, thrown, thrown, null);
    if (outcome >= 0xFFFF || maxStack + STACK_NEEDED > 0xFFFF) {
      throw new IllegalStateException("no room for a local variable in " + target.name());
    }
    super.visitMaxs(maxStack(maxStack), outcome + 1);
  }

  static int maxStack(int own) {
    return Math.max(own + 3, STACK_NEEDED);
  }

  private void answerForHook(Object[] locals) {
    Label other = new Label();
    own();
    super.visitJumpInsn(IFNULL, other);
    own();
    super.visitInsn(ARETURN);
    label(other, locals, null, false);
  }

  /** A handle that the JIT has made a constant has run before, so its class is initialized. */
  private void skipCompiledHandle() {
    super.visitVarInsn(ALOAD, 0);
    super.visitMethodInsn(
        INVOKESTATIC,
        "java/lang/invoke/MethodHandleImpl",
        "isCompileConstant",
        "(" + OBJECT + ")Z",
        false);
    super.visitJumpInsn(IFNE, body);
  }

  private void own() {
    super.visitVarInsn(ALOAD, 1);
    invoke("own", "(Ljava/lang/String;)Ljava/lang/Class;");
  }

  private void exit(int opcode, Label failed) {
    Label start = new Label();
    Label end = new Label();
    super.visitTryCatchBlock(start, end, failed, null);
    super.visitLabel(start);
    super.visitVarInsn(ALOAD, call);
    outcomeOrNull(opcode == ARETURN);
    outcomeOrNull(opcode == ATHROW);
    invoke("exit", EXIT);
    super.visitLabel(end);
    leave(opcode);
  }

  /** A field write needs no stack, so the thread's trace can still learn that the call is over. */
  private void abandon(Label failed, int opcode, @Nullable String outcomeType) {
    Label unopened = new Label();
    label(failed, new Object[0], outcomeType, true);
    super.visitInsn(POP);
    super.visitVarInsn(ALOAD, call);
    super.visitJumpInsn(IFNULL, unopened);
    super.visitVarInsn(ALOAD, call);
    super.visitInsn(ICONST_1);
    super.visitFieldInsn(PUTFIELD, HOOK, "over", "Z");
    label(unopened, new Object[0], outcomeType, false);
    leave(opcode);
  }

  private void leave(int opcode) {
    if (opcode != RETURN) {
      super.visitVarInsn(ALOAD, outcome);
    }
    super.visitInsn(opcode);
  }

  private void outcomeOrNull(boolean present) {
    if (present) {
      super.visitVarInsn(ALOAD, outcome);
    } else {
      super.visitInsn(ACONST_NULL);
    }
  }

  private void invoke(String name, String descriptor) {
    super.visitMethodInsn(INVOKESTATIC, HOOK, name, descriptor, false);
  }

  private void label(Label label, Object[] locals, @Nullable String outcomeType, boolean catches) {
    super.visitLabel(label);
    if (framed) {
      Object[] all = withCall(locals, outcomeType);
      super.visitFrame(F_NEW, all.length, all, catches ? 1 : 0, new Object[] {THROWABLE});
    }
  }

  private Object[] withCall(Object[] locals, @Nullable String outcomeType) {
    int slots = locals.length;
    for (Object type : locals) {
      if (LONG.equals(type) || DOUBLE.equals(type)) {
        slots++;
      }
    }
    int padded = locals.length + call - slots;
    Object[] all = Arrays.copyOf(locals, padded + (outcomeType == null ? 1 : 2));
    Arrays.fill(all, locals.length, padded, TOP);
    all[padded] = HOOK;
    if (outcomeType != null) {
      all[padded + 1] = outcomeType;
    }
    return all;
  }
}
