package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.classfile.ClassFile;
import clagent.classfile.Sites;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.junit.jupiter.api.Test;

class SpliceTest implements Opcodes {
  @Test
  void itTakesEveryClassOfARealModuleAndGivesWhatTheGeneralWeaverGives() throws IOException {
    int withVariables = 0;
    for (Path path : classesOf("java.base")) {
      ClassFile file = new ClassFile(Files.readAllBytes(path));
      assertSameAsGeneral(file);
      withVariables +=
          file.hasInitializer() && HookedMethod.initializerOf(file).freeSlot() > 2 ? 1 : 0;
    }
    assertThat(withVariables).isGreaterThan(20);
  }

  @Test
  void itDoesSoForLibrariesWithTablesOfVariables() {
    int withVariables = 0;
    for (byte[] bytes : RealClasses.ALL) {
      ClassFile file = new ClassFile(bytes);
      assertSameAsGeneral(file);
      withVariables +=
          file.hasInitializer() && HookedMethod.initializerOf(file).freeSlot() > 0 ? 1 : 0;
    }
    assertThat(withVariables).isGreaterThan(10);
  }

  @Test
  void itDoesSoForClassFilesFromBeforeStackMapsToo() throws IOException {
    for (String name :
        List.of(
            "description/modifier/Visibility",
            "NamingStrategy$Suffixing$BaseNameResolver$ForUnnamedType")) {
      try (InputStream in = getClass().getResourceAsStream("/net/bytebuddy/" + name + ".class")) {
        ClassWriter old = new ClassWriter(0);
        new ClassReader(in.readAllBytes()).accept(old, ClassReader.SKIP_FRAMES);
        byte[] bytes = old.toByteArray();
        bytes[7] = 49;
        ClassFile file = new ClassFile(bytes);
        assertSameAsGeneral(file);
      }
    }
  }

  @Test
  void itDoesSoWhereHandlersFollowTheReturnAndMovesTheirSites() {
    ClassFile file = new ClassFile(withHandlerAfterReturn(false));
    assertSameAsGeneral(file);

    Woven woven = Splice.weave(file);
    int[] reread = new ClassFile(woven.bytes).code().sites();
    int made = SplicedCode.PROLOGUE + SplicedCode.EXIT_CALL + 9;
    assertThat(Sites.at(woven.code().sites(), "<clinit>", "()V", made))
        .isEqualTo(Sites.at(reread, "<clinit>", "()V", made))
        .singleElement()
        .matches(site -> site.names("a.Failure"));
  }

  @Test
  void aJumpOverTheReturnTakesTheGeneralWeaver() {
    assertThat(Splice.weave(new ClassFile(withHandlerAfterReturn(true)))).isNull();
  }

  /** The shape of a proxy's initializer. */
  private static byte[] withHandlerAfterReturn(boolean jumps) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(V17, 0, "a/Proxy", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    Label start = new Label();
    Label handler = new Label();
    Label failure = new Label();
    code.visitTryCatchBlock(start, handler, handler, null);
    code.visitLabel(start);
    code.visitMethodInsn(INVOKESTATIC, "a/Other", "count", "()I", false);
    if (jumps) {
      code.visitJumpInsn(IFEQ, failure);
    } else {
      code.visitMethodInsn(INVOKESTATIC, "a/Other", "take", "(I)V", false);
    }
    code.visitInsn(NOP);
    code.visitInsn(RETURN);
    code.visitLabel(handler);
    code.visitVarInsn(ASTORE, 1);
    code.visitLabel(failure);
    code.visitTypeInsn(NEW, "a/Failure");
    code.visitInsn(ATHROW);
    code.visitMaxs(0, 0);
    return writer.toByteArray();
  }

  private static void assertSameAsGeneral(ClassFile file) {
    Woven spliced = Splice.weave(file);
    boolean add = !file.hasInitializer();
    List<HookedMethod> hooked = add ? List.of() : List.of(HookedMethod.initializerOf(file));
    assertThat(spliced).as(file.name()).isNotNull();
    int ownSlots = add ? 0 : HookedMethod.initializerOf(file).freeSlot();
    assertThat(Listing.ofInitializer(spliced.bytes, ownSlots))
        .as(file.name())
        .isEqualTo(Listing.ofInitializer(Weaver.rewrite(file, hooked, add, false), ownSlots));
  }

  private static List<Path> classesOf(String module) throws IOException {
    Path root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", module);
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(path -> path.toString().endsWith(".class")).toList();
    }
  }
}
