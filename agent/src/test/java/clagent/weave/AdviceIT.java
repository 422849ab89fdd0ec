package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/** Loaders as compilers other than javac, and optimizers, write them. */
class AdviceIT implements Opcodes {
  private static final List<Integer> VERSIONS = List.of(V1_1, V1_5, V1_6, V1_8, V17);
  private static final String LOAD = "(Ljava/lang/String;)Ljava/lang/Class;";

  @OnEachJdk
  void untidyMethodsOfEveryVersionAreHookedAndBehaveAsBefore(Jdk jdk) throws IOException {
    Path classes = Built.newDirectory("classes");
    for (int i = 0; i < VERSIONS.size(); i++) {
      Files.write(classes.resolve("Untidy" + i + ".class"), loader(i));
    }

    Exit exit = Fork.on(jdk).program("-cp", classes.toString(), "Untidy0").runAsUntraced();

    assertThat(exit.err()).contains("because \"<local1>\" is null");
    for (int i = 0; i < VERSIONS.size(); i++) {
      exit.trace().loads("asked.of.Untidy" + i).single();
      exit.trace().inits("Untidy" + i).single();
    }
    assertThat(exit.trace().total("AGENT_ERRORS")).isZero();
  }

  private static byte[] loader(int index) {
    String name = "Untidy" + index;
    int version = VERSIONS.get(index);
    boolean framed = (version & 0xFFFF) >= V1_6;
    ClassWriter writer =
        new ClassWriter(framed ? ClassWriter.COMPUTE_FRAMES : ClassWriter.COMPUTE_MAXS);
    writer.visit(version, ACC_PUBLIC | ACC_SUPER, name, null, "java/lang/ClassLoader", null);
    MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
    code.visitVarInsn(ALOAD, 0);
    code.visitMethodInsn(INVOKESPECIAL, "java/lang/ClassLoader", "<init>", "()V", false);
    end(code, RETURN);

    // It reuses the slots of its arguments, and returns twice over different stacks.
    code = writer.visitMethod(ACC_PUBLIC, "loadClass", LOAD, null, null);
    code.visitInsn(DCONST_1);
    code.visitVarInsn(DSTORE, 0);
    returnTwice(code, ARETURN);
    returnTwice(writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null), RETURN);

    code = writer.visitMethod(ACC_PUBLIC, "close", "()V", null, null);
    code.visitInsn(ACONST_NULL);
    code.visitVarInsn(ASTORE, 1);
    code.visitVarInsn(ALOAD, 1);
    end(code, ATHROW);

    code =
        writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
    code.visitTypeInsn(NEW, name);
    code.visitInsn(DUP);
    code.visitInsn(DUP);
    code.visitMethodInsn(INVOKESPECIAL, name, "<init>", "()V", false);
    code.visitLdcInsn("asked.of." + name);
    code.visitMethodInsn(INVOKEVIRTUAL, name, "loadClass", LOAD, false);
    code.visitInsn(POP);
    if (index + 1 < VERSIONS.size()) {
      code.visitVarInsn(ALOAD, 0);
      code.visitMethodInsn(
          INVOKESTATIC, "Untidy" + (index + 1), "main", "([Ljava/lang/String;)V", false);
    } else {
      code.visitMethodInsn(INVOKEVIRTUAL, name, "close", "()V", false);
    }
    end(code, RETURN);
    return writer.toByteArray();
  }

  private static void returnTwice(MethodVisitor code, int opcode) {
    Label second = new Label();
    code.visitInsn(LCONST_1);
    code.visitInsn(ICONST_0);
    code.visitJumpInsn(IFEQ, second);
    code.visitInsn(ACONST_NULL);
    code.visitInsn(opcode);
    code.visitLabel(second);
    code.visitInsn(ICONST_1);
    code.visitInsn(ACONST_NULL);
    end(code, opcode);
  }

  private static void end(MethodVisitor code, int opcode) {
    code.visitInsn(opcode);
    code.visitMaxs(0, 0);
  }
}
