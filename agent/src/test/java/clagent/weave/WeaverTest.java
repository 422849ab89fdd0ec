package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class WeaverTest {
  static class Unit extends ClassLoader {}

  static class WebUnit extends Unit implements Closeable {
    @Override
    public void close() {}
  }

  static class Log extends StringWriter implements Closeable {
    @Override
    public void close() {}
  }

  @Test
  void aLoaderThatOnlyAddsCloseIsWovenWhateverItsSuperclassIsCalled() throws IOException {
    assertThat(new ClassFile(weave(WebUnit.class)).isWoven()).isTrue();
  }

  @Test
  void otherCloseableThingsAreLeftAlone() throws IOException {
    assertThat(weave(Log.class)).isNull();
  }

  private static byte[] weave(Class<?> type) throws IOException {
    String file = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream in = type.getResourceAsStream(file)) {
      Woven woven = Weaver.weave(new ClassFile(in.readAllBytes()), null, Weaver.Initializer.HOOK);
      return woven == null ? null : woven.bytes;
    }
  }
}
