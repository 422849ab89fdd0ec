package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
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
}
