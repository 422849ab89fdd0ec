package targets.hosts;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** A loader with its own copy of each of some classes. */
class Copies extends ClassLoader {
  private final Map<String, byte[]> own = new HashMap<>();

  Copies(Class<?>... originals) throws IOException {
    for (Class<?> original : originals) {
      own.put(original.getName(), bytesOf(original));
    }
  }

  static byte[] bytesOf(Class<?> type) throws IOException {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return in.readAllBytes();
    }
  }

  Runnable create(Class<? extends Runnable> original) throws ReflectiveOperationException {
    return (Runnable) loadClass(original.getName()).getConstructor().newInstance();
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
}
