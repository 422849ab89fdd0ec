package targets.findings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** Defines the classes that it was given before it asks its parent. Not parallel capable. */
class OwnLoader extends ClassLoader {
  private final Map<String, byte[]> own = new HashMap<>();

  OwnLoader(String name, ClassLoader parent) {
    super(name, parent);
  }

  OwnLoader(String name) {
    this(name, getSystemClassLoader());
  }

  OwnLoader with(String className) {
    return with(className, bytesOf(className));
  }

  OwnLoader with(String className, byte[] bytes) {
    own.put(className, bytes);
    return this;
  }

  Class<?> define(byte[] bytes) {
    return defineClass(null, bytes, 0, bytes.length);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = own.get(name);
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }

  static byte[] bytesOf(String className) {
    try (InputStream in = getSystemResourceAsStream(className.replace('.', '/') + ".class")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The class file with some text replaced by another of the same length. */
  static byte[] edited(String className, String from, String to) {
    return new String(bytesOf(className), ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
  }
}
