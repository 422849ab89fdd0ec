package clagent.weave;

import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/** Passes a method's arguments to the hook. Every hooked method's parameters take one slot each. */
final class HookArguments implements Opcodes {
  private final Target target;
  private final String owner;
  private final Type[] parameters;
  private final int firstSlot;

  HookArguments(Target target, String owner, int access) {
    this.target = target;
    this.owner = owner;
    this.parameters = Type.getArgumentTypes(target.descriptor());
    // Before version 51 an initializer need not say that it is static (JVMS 2.9.2).
    boolean isStatic = (access & ACC_STATIC) != 0 || target.point() == Point.INITIALIZER;
    this.firstSlot = isStatic ? 0 : 1;
  }

  /** The locals on entry, as a stack map frame has them. */
  Object[] frameTypes() {
    Object[] types = new Object[firstSlot + parameters.length];
    if (firstSlot == 1) {
      types[0] = owner;
    }
    for (int i = 0; i < parameters.length; i++) {
      types[firstSlot + i] = isReference(i) ? parameters[i].getInternalName() : INTEGER;
    }
    return types;
  }

  void push(MethodVisitor code) {
    code.visitIntInsn(BIPUSH, target.point().code());
    reference(code, target.subject());
    String[] field = target.field();
    if (field != null) {
      code.visitTypeInsn(CHECKCAST, field[0]);
      code.visitFieldInsn(GETFIELD, field[0], field[1], field[2]);
    }
    reference(code, target.detail());
    if (target.number() >= 0) {
      code.visitVarInsn(ILOAD, target.number());
    } else {
      code.visitInsn(target.number() == Target.ONE ? ICONST_1 : ICONST_0);
    }
  }

  private void reference(MethodVisitor code, int slot) {
    if (slot == Target.ARGUMENTS) {
      array(code);
    } else if (slot == Target.NONE) {
      code.visitInsn(ACONST_NULL);
    } else {
      code.visitVarInsn(ALOAD, slot);
    }
  }

  private void array(MethodVisitor code) {
    code.visitIntInsn(BIPUSH, parameters.length);
    code.visitTypeInsn(ANEWARRAY, "java/lang/Object");
    for (int i = 0; i < parameters.length; i++) {
      code.visitInsn(DUP);
      code.visitIntInsn(BIPUSH, i);
      code.visitVarInsn(isReference(i) ? ALOAD : ILOAD, firstSlot + i);
      if (!isReference(i)) {
        code.visitMethodInsn(
            INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
      }
      code.visitInsn(AASTORE);
    }
  }

  private boolean isReference(int parameter) {
    return parameters[parameter].getSort() >= Type.ARRAY;
  }
}
