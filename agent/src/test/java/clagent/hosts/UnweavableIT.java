package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.junit.jupiter.api.Test;
import targets.hosts.FromFolder;
import targets.hosts.Initializer;

class UnweavableIT implements Opcodes {
  private static final int LIMIT = 0xFFFF;

  @OnEachJdk
  void aClassThatCannotBeWovenGoesToTheJvmAsItIsAndIsListed(Jdk jdk) throws IOException {
    Path folder = Built.newDirectory("classes");
    Files.write(folder.resolve("Long.class"), generate("Long", V17, LIMIT - 10, 0, 0));
    Files.write(folder.resolve("Pool.class"), generate("Pool", V17, 0, LIMIT - 4, 0));
    Files.write(folder.resolve("Locals.class"), generate("Locals", V17, 0, 0, LIMIT));
    Files.write(folder.resolve("Newer.class"), generate("Newer", 200, 0, 0, 0));
    byte[] whole = generate("Cut", V17, 0, 0, 0);
    Files.write(folder.resolve("Cut.class"), Arrays.copyOf(whole, whole.length - 20));
    String path = Built.TARGETS + File.pathSeparator + folder;

    Exit exit =
        Fork.on(jdk)
            .program(
                "-cp", path, Initializer.class.getName(), "Long", "Pool", "Locals", "Newer", "Cut")
            .runAsUntraced();

    assertThat(exit.succeeded().out())
        .contains(
            "Long 1", "Pool 1", "Locals 1", "UnsupportedClassVersionError", "ClassFormatError");
    Trace trace = exit.trace();
    Map.of(
            "Long", "no room in <clinit>",
            "Pool", "no room in the constant pool",
            "Locals", "no room for a local variable in <clinit>",
            "Newer", "newer class-file version 200.0",
            "Cut", "malformed class file")
        .forEach((name, reason) -> trace.definitions(name).single().has("untraced", reason));
    assertThat(trace.state("Long")).isEqualTo("INITIALIZED");
    assertThat(trace.total("UNTRACED_CLASSES")).isEqualTo(3);
    assertThat(trace.total("AGENT_ERRORS")).isZero();
    assertThat(Fork.reportTool("why", "Pool", exit.recording().toString()).out())
        .contains("no room in the constant pool");
  }

  @Test
  void theReportNamesItsUnnamedLoaderByWhatThatLoaded() throws IOException {
    Path folder = Files.createDirectories(Built.newDirectory("classes").resolve("plugins/tax"));
    Files.write(folder.resolve("Long.class"), generate("Long", V17, LIMIT - 10, 0, 0));
    Exit exit =
        Fork.on(Jdk.current())
            .target(FromFolder.class, folder.toString(), "Long")
            .run()
            .succeeded();

    assertThat(Fork.reportTool("report", exit.recording().toString()).out())
        .containsPattern("Long in URLClassLoader#\\d+ \\(plugins/tax\\) was not woven");
  }

  private static byte[] generate(String name, int version, int padding, int constants, int locals) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(version, ACC_PUBLIC, name, null, "java/lang/Object", null);
    writer.visitField(ACC_PUBLIC | ACC_STATIC, "value", "I", null, null);
    MethodVisitor code = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    for (int i = 0; i < padding; i++) {
      code.visitInsn(NOP);
    }
    code.visitInsn(ICONST_1);
    code.visitFieldInsn(PUTSTATIC, name, "value", "I");
    code.visitInsn(RETURN);
    code.visitMaxs(1, locals);
    int last = 0;
    while (last < constants) {
      last = writer.newConst(last);
    }
    return writer.toByteArray();
  }
}
