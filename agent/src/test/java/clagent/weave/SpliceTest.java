package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;
import org.junit.jupiter.api.Test;

class SpliceTest {
  @Test
  void itTakesEveryClassOfARealModuleAndGivesWhatTheGeneralWeaverGives() throws IOException {
    int withVariables = 0;
    for (Path path : classesOf("java.base")) {
      ClassFile file = new ClassFile(Files.readAllBytes(path));
      assertSameAsGeneral(file);
      withVariables += file.hasInitializer() && file.initializer().freeSlot() > 2 ? 1 : 0;
    }
    assertThat(withVariables).isGreaterThan(20);
  }

  @Test
  void itDoesSoForLibrariesWithTablesOfVariables() {
    int withVariables = 0;
    for (byte[] bytes : RealClasses.ALL) {
      ClassFile file = new ClassFile(bytes);
      assertSameAsGeneral(file);
      withVariables += file.hasInitializer() && file.initializer().freeSlot() > 0 ? 1 : 0;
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

  private static void assertSameAsGeneral(ClassFile file) {
    byte[] spliced = Splice.weave(file);
    boolean add = !file.hasInitializer();
    byte[] general = Weaver.rewrite(file, add ? List.of() : List.of(file.initializer()), add);
    assertThat(spliced).as(file.name()).isNotNull();
    assertThat(Arrays.equals(canonical(spliced), canonical(general))).as(file.name()).isTrue();
  }

  /** The same class with its constants in order of use, and its frames compressed afresh. */
  private static byte[] canonical(byte[] bytes) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(bytes).accept(writer, ClassReader.EXPAND_FRAMES);
    return writer.toByteArray();
  }

  private static List<Path> classesOf(String module) throws IOException {
    Path root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", module);
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(path -> path.toString().endsWith(".class")).toList();
    }
  }
}
