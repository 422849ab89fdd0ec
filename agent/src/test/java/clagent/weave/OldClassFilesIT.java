package clagent.weave;

import static net.bytebuddy.jar.asm.Opcodes.ACC_PUBLIC;
import static net.bytebuddy.jar.asm.Opcodes.ACC_STATIC;
import static net.bytebuddy.jar.asm.Opcodes.ACC_SUPER;
import static net.bytebuddy.jar.asm.Opcodes.ASTORE;
import static net.bytebuddy.jar.asm.Opcodes.GETSTATIC;
import static net.bytebuddy.jar.asm.Opcodes.GOTO;
import static net.bytebuddy.jar.asm.Opcodes.JSR;
import static net.bytebuddy.jar.asm.Opcodes.RET;
import static net.bytebuddy.jar.asm.Opcodes.RETURN;
import static net.bytebuddy.jar.asm.Opcodes.V11;
import static net.bytebuddy.jar.asm.Opcodes.V17;
import static net.bytebuddy.jar.asm.Opcodes.V1_1;
import static net.bytebuddy.jar.asm.Opcodes.V1_2;
import static net.bytebuddy.jar.asm.Opcodes.V1_3;
import static net.bytebuddy.jar.asm.Opcodes.V1_4;
import static net.bytebuddy.jar.asm.Opcodes.V1_5;
import static net.bytebuddy.jar.asm.Opcodes.V1_6;
import static net.bytebuddy.jar.asm.Opcodes.V1_7;
import static net.bytebuddy.jar.asm.Opcodes.V1_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import org.junit.jupiter.api.io.TempDir;

/** A chain of classes, one of each version, whose initializers each read the next one's field. */
class OldClassFilesIT {
  private static final List<Integer> VERSIONS =
      List.of(V1_1, V1_2, V1_3, V1_4, V1_5, V1_6, V1_7, V1_8, V11, V17);

  @OnEachJdk
  void everyClassFileVersionIsTraced(Jdk jdk, @TempDir Path classes) throws IOException {
    for (int i = 0; i < VERSIONS.size(); i++) {
      Files.write(classes.resolve("Link" + i + ".class"), link(i));
    }

    Trace trace =
        Fork.on(jdk)
            .program("-cp", classes.toString(), "Link0")
            .runAsUntraced()
            .succeeded()
            .trace();

    trace.inits("Link0").single().has("trigger", "MAIN_CLASS");
    for (int i = 1; i < VERSIONS.size(); i++) {
      trace
          .inits("Link" + i)
          .single()
          .has("trigger", "GET_STATIC")
          .has("enclosingInit", "Link" + (i - 1));
    }
    assertThat(trace.total("UNTRACED_CLASSES")).isZero();
  }

  private static byte[] link(int index) {
    int version = VERSIONS.get(index);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(version, ACC_PUBLIC | ACC_SUPER, "Link" + index, null, "java/lang/Object", null);
    writer.visitField(ACC_STATIC, "n", "I", null, null);
    MethodVisitor main =
        writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
    main.visitInsn(RETURN);
    main.visitMaxs(0, 0);

    int major = version & 0xFFFF;
    // Before Java 7 an initializer needs no static flag (JVMS 2.9.2), and may hold subroutines.
    MethodVisitor init =
        writer.visitMethod(major == V1_3 ? 0 : ACC_STATIC, "<clinit>", "()V", null, null);
    if (major < V1_7) {
      Label subroutine = new Label();
      Label after = new Label();
      init.visitJumpInsn(JSR, subroutine);
      init.visitJumpInsn(GOTO, after);
      init.visitLabel(subroutine);
      init.visitVarInsn(ASTORE, 0);
      init.visitVarInsn(RET, 0);
      init.visitLabel(after);
    }
    if (index + 1 < VERSIONS.size()) {
      // The value stays on the stack at the return, which is legal.
      init.visitFieldInsn(GETSTATIC, "Link" + (index + 1), "n", "I");
    }
    init.visitInsn(RETURN);
    init.visitMaxs(0, 0);
    return writer.toByteArray();
  }
}
