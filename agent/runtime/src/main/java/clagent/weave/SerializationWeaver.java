package clagent.weave;

import java.util.List;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/**
 * An added initializer would change a class's default serialVersionUID. This corrects the two
 * places where the JDK asks whether a class has one. Advice cannot: the method asked is native.
 */
public final class SerializationWeaver extends ClassVisitor implements Opcodes {
  public static final List<String> CLASSES =
      List.of("java.io.ObjectStreamClass", "jdk.internal.reflect.ReflectionFactory");

  private boolean corrected;

  private SerializationWeaver(ClassVisitor next) {
    super(ASM9, next);
  }

  /** Weaves one of {@link #CLASSES}; throws where it does not ask in the way that we know. */
  public static byte[] weave(byte[] bytes) {
    ClassReader reader = AnyVersion.reader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    SerializationWeaver weaver = new SerializationWeaver(writer);
    reader.accept(weaver, 0);
    if (!weaver.corrected) {
      throw new IllegalStateException(reader.getClassName() + " has changed");
    }
    return AnyVersion.restore(writer.toByteArray(), bytes);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    return switch (name) {
      case "computeDefaultSUID" -> new Correction(next, 0);
      case "hasStaticInitializerForSerialization" -> new Correction(next, 1);
      default -> next;
    };
  }

  /** Passes the answer, once it is on the stack, through the hook. */
  private final class Correction extends MethodVisitor {
    private final int classSlot;

    Correction(MethodVisitor next, int classSlot) {
      super(ASM9, next);
      this.classSlot = classSlot;
    }

    @Override
    public void visitMethodInsn(int op, String owner, String name, String type, boolean itf) {
      super.visitMethodInsn(op, owner, name, type, itf);
      if (name.equals("hasStaticInitializer") || name.equals("booleanValue")) {
        super.visitVarInsn(ALOAD, classSlot);
        super.visitMethodInsn(
            INVOKESTATIC, Splice.HOOK_NAME, "declaresInitializer", "(ZLjava/lang/Class;)Z", false);
        corrected = true;
      }
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + 1, maxLocals);
    }
  }
}
