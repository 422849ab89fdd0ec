package targets.loading;

import java.io.IOException;
import java.io.InputStream;

/** Defines its own copy of a class on the class path, if its parent does not have it. */
public class Copier extends ClassLoader {
  public Copier(String name, ClassLoader parent) {
    super(name, parent);
  }

  static byte[] bytesOf(String name) throws ClassNotFoundException {
    try (InputStream in = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    return define(name, bytesOf(name));
  }

  Class<?> define(String name, byte[] bytes) {
    return defineClass(name, bytes, 0, bytes.length);
  }
}
