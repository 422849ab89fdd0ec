package clagent.weave;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.classfile.ClassFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Opcodes;
import org.junit.jupiter.api.Test;

class ClassUsesTest {
  static class Limits {
    static final int MAX = 7;
  }

  static class OnlyInTypes {}

  static class Referrer {
    List<OnlyInTypes> list;
    Map.Entry<String, String> entry;

    int max() {
      return Limits.MAX;
    }
  }

  @Test
  void aNestedClassIsInlinedOnlyWhereNoTypeExplainsItsEntry() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("ClassUsesTest$Referrer.class")) {
      assertThat(new ClassFile(in.readAllBytes()).code().inlinedConstants())
          .containsExactly(Limits.class.getName());
    }
  }

  @Test
  void anUnusedEntryIsNoReferenceWhereAnotherOfTheSameNameIsUsed() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "a/Referrer", null, "a/Used1", null);
    writer.visitSource("Referrer.java", null);
    writer.newClass("a/Used2");
    writer.newClass("a/Inlined");
    String bytes = new String(writer.toByteArray(), ISO_8859_1).replace("Used2", "Used1");

    assertThat(new ClassFile(bytes.getBytes(ISO_8859_1)).code().inlinedConstants())
        .containsExactly("a.Inlined");
  }
}
