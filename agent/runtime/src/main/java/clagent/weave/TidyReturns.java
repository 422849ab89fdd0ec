package clagent.weave;

import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.implementation.bytecode.StackSize;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.utility.visitor.StackAwareMethodVisitor;

/**
 * Leaves only the result on the stack at each return, so that a {@link Graft} can make it a jump.
 * javac's code is so already, which spares the JDK's classes the loading of this one's supertypes.
 */
final class TidyReturns extends StackAwareMethodVisitor implements Opcodes {
  private TidyReturns(MethodVisitor next, int freeSlot) {
    super(next, new FreeSlot(freeSlot));
  }

  /** For a method that returns an object or nothing. */
  static MethodVisitor before(MethodVisitor next, int freeSlot) {
    return new TidyReturns(next, freeSlot);
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == RETURN) {
      drainStack();
    } else if (opcode == ARETURN) {
      drainStack(ASTORE, ALOAD, StackSize.SINGLE);
    }
    super.visitInsn(opcode);
  }

  /** All that the superclass asks of a method's description: where it may put a result aside. */
  private static final class FreeSlot extends MethodDescription.Latent.TypeInitializer {
    private final int slot;

    @SuppressWarnings("NullAway") // No type is described, and none is asked for.
    FreeSlot(int slot) {
      super(null);
      this.slot = slot;
    }

    @Override
    public int getStackSize() {
      return slot;
    }
  }
}
