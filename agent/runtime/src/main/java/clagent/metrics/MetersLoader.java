package clagent.metrics;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Defines its own copy of the meters' classes, so that they link against one Micrometer. */
abstract class MetersLoader extends ClassLoader {
  static final String METERS = "clagent.metrics.meters.";
  static final String MICROMETER = "io.micrometer.";

  MetersLoader(String name) {
    super(name, MetersLoader.class.getClassLoader());
  }

  /** The class file to copy, or null for a class that is shared with another loader. */
  abstract @Nullable InputStream original(String name, String file) throws IOException;

  byte[] adapt(byte[] original) {
    return original;
  }

  Class<?> shared(String name) throws ClassNotFoundException {
    return getParent().loadClass(name);
  }

  @Override
  protected final synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try (InputStream original = original(name, name.replace('.', '/') + ".class")) {
      if (original == null) {
        return shared(name);
      }
      byte[] copy = adapt(original.readAllBytes());
      return defineClass(name, copy, 0, copy.length, MetersLoader.class.getProtectionDomain());
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
