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
  void itGivesWhatTheGeneralWeaverGivesForEveryClassOfARealModule() throws IOException {
    int hooked = 0;
    int added = 0;
    int branching = 0;
    for (Path path : classesOf("java.base")) {
      ClassFile file = new ClassFile(Files.readAllBytes(path));
      byte[] spliced = Splice.weave(file);
      if (spliced != null) {
        boolean add = !file.hasInitializer();
        byte[] general = Weaver.rewrite(file, add ? List.of() : List.of(file.initializer()), add);
        assertThat(Arrays.equals(canonical(spliced), canonical(general))).as("%s", path).isTrue();
        hooked += add ? 0 : 1;
        added += add ? 1 : 0;
        branching +=
            !add && PlainCode.read(file.pool, file.initializerCode()).frames() != 0 ? 1 : 0;
      }
    }
    assertThat(hooked).isGreaterThan(100);
    assertThat(added).isGreaterThan(100);
    assertThat(branching).isGreaterThan(100);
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
        byte[] general = Weaver.rewrite(file, List.of(file.initializer()), false);
        assertThat(canonical(Splice.weave(file))).isEqualTo(canonical(general));
      }
    }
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
