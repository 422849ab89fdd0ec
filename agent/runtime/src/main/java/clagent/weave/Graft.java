package clagent.weave;

import clagent.classfile.ClassFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * Puts a method's own code in the place of the stub in its {@link Templates template}. The method
 * keeps its local variables, whose numbers show in a NullPointerException's message, and the
 * advice's come after them. It resolves no class. Frames must arrive expanded.
 */
final class Graft extends MethodVisitor implements Opcodes {
  private final MethodVisitor out;
  private final Templates template;
  private final Target target;
  private final ClassFile file;
  private final String owner;
  private final boolean framed;
  private final boolean keepsArguments;
  private final int argumentSlots;
  private final int ownSlots;
  private final Label returned = new Label();

  /** The types of the advice's variables while the method's own code runs. */
  private List<Object> held = List.of();

  private int slots;

  /**
   * @param keepsArguments whether the method is known to leave its arguments' types alone, as
   *     javac's do; only then can exit advice read them
   */
  Graft(
      MethodVisitor out,
      HookedMethod method,
      ClassFile file,
      String owner,
      boolean keepsArguments) {
    super(ASM9, out);
    this.out = out;
    this.target = method.target();
    this.template = new Templates(target);
    this.owner = owner;
    this.framed = file.pool.u2(6) >= V1_6;
    this.file = file;
    this.keepsArguments = keepsArguments;
    int withThis = Type.getArgumentsAndReturnSizes(target.descriptor()) >> 2;
    this.argumentSlots = target.isStatic() ? withThis - 1 : withThis;
    this.ownSlots = method.freeSlot() + 1; // One more, for TidyReturns.
  }

  @Override
  public void visitCode() {
    super.visitCode();
    template.play(new Half(true));
  }

  @Override
  public void visitFrame(int kind, int count, Object[] locals, int depth, Object[] stack) {
    frame(Arrays.asList(locals).subList(0, count), held, depth, stack);
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode >= IRETURN && opcode <= RETURN) {
      super.visitJumpInsn(GOTO, returned);
    } else {
      super.visitInsn(opcode);
    }
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    out.visitLabel(returned);
    Half exit = new Half(false);
    template.play(exit);
    if (slots > 0xFFFF) {
      throw new IllegalStateException("no room for a local variable in " + target.name());
    }
    out.visitMaxs(Math.max(maxStack, exit.maxStack), slots);
  }

  private void frame(List<Object> own, List<Object> advice, int depth, Object[] stack) {
    if (framed) {
      List<Object> all = new ArrayList<>(own);
      for (int slot = slotsOf(own); slot < ownSlots; slot++) {
        all.add(TOP);
      }
      all.addAll(advice);
      out.visitFrame(F_NEW, all.size(), all.toArray(), depth, stack);
    }
  }

  private static int slotsOf(List<Object> types) {
    int slots = types.size();
    for (Object type : types) {
      slots += LONG.equals(type) || DOUBLE.equals(type) ? 1 : 0;
    }
    return slots;
  }

  /** Passes on what the template has before the stub, or what it has after. */
  private final class Half extends MethodVisitor {
    private final boolean first;
    private int maxStack;

    Half(boolean first) {
      super(ASM9, first ? out : null);
      this.first = first;
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label code, @Nullable String type) {
      if (!first) { // After the method's own handlers, which must be tried first.
        // Naming Throwable would have the JVM ask the class's loader for it, perhaps with no stack.
        out.visitTryCatchBlock(start, end, code, Splice.THROWABLE_NAME.equals(type) ? null : type);
      }
    }

    @Override
    public void visitMethodInsn(int op, String type, String name, String descriptor, boolean itf) {
      if (type.equals(Templates.OWNER) && name.equals(Templates.BODY)) {
        super.visitInsn(NOP); // The method may have a frame of its own at its first instruction.
        mv = first ? null : out;
      } else {
        super.visitMethodInsn(op, type, name, descriptor, itf);
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String type, String name, String descriptor) {
      boolean own = type.equals(Templates.OWNER);
      if (own && !file.declaresField(name, descriptor)) {
        throw new IllegalStateException("no field " + name + " of the expected type");
      }
      super.visitFieldInsn(opcode, own ? owner : type, name, descriptor);
    }

    @Override
    public void visitVarInsn(int opcode, int slot) {
      super.visitVarInsn(opcode, moved(slot));
    }

    @Override
    public void visitIincInsn(int slot, int increment) {
      super.visitIincInsn(moved(slot), increment);
    }

    @Override
    public void visitFrame(int kind, int count, Object[] locals, int depth, Object[] stack) {
      if (mv == null) {
        return;
      }
      List<Object> arguments = new ArrayList<>();
      while (arguments.size() < count && slotsOf(arguments) < argumentSlots) {
        Object type = locals[arguments.size()];
        arguments.add(Templates.OWNER.equals(type) ? owner : type);
      }
      List<Object> advice = Arrays.asList(Arrays.copyOfRange(locals, arguments.size(), count));
      held = first ? advice : held;
      frame(first || keepsArguments ? arguments : List.of(), advice, depth, stack);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      maxStack = stack;
      slots = moved(locals);
    }

    @Override
    public void visitCode() {}

    @Override
    public void visitEnd() {}

    private int moved(int slot) {
      return slot < argumentSlots ? slot : slot - argumentSlots + ownSlots;
    }
  }
}
