package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.classfile.ClassFile;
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
    assertThat(Weaver.isWoven(new ClassFile(weave(WebUnit.class)))).isTrue();
  }

  @Test
  void otherCloseableThingsAreLeftAlone() throws IOException {
    assertThat(weave(Log.class)).isNull();
  }

  @Test
  void aVersionThatAsmRefusesIsWovenAndKept() throws IOException {
    byte[] bytes = bytesOf(WebUnit.class);
    ClassFile file = new ClassFile(bytes);
    bytes[7] = 99; // Only now, as this JVM would not take it either.

    byte[] woven = Weaver.weave(file, null, Weaver.Initializer.HOOK).bytes;

    assertThat(woven[7]).isEqualTo((byte) 99);
    woven[7] = 61;
    assertThat(woven).isEqualTo(weave(WebUnit.class));
  }

  private static byte[] weave(Class<?> type) throws IOException {
    Woven woven = Weaver.weave(new ClassFile(bytesOf(type)), null, Weaver.Initializer.HOOK);
    return woven == null ? null : woven.bytes;
  }

  private static byte[] bytesOf(Class<?> type) throws IOException {
    String file = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream in = type.getResourceAsStream(file)) {
      return in.readAllBytes();
    }
  }
}
