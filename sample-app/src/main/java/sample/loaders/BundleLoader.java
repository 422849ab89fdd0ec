package sample.loaders;

import java.nio.file.Path;
import java.util.Map;

/** Delegates as OSGi does: an imported class comes from the sibling that exports it. */
public final class BundleLoader extends DirectoryLoader {
  private final Map<String, ClassLoader> imports;

  public BundleLoader(String name, Path directory, Map<String, ClassLoader> imports) {
    super(name, directory);
    this.imports = imports;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    ClassLoader exporter = imports.get(name);
    if (exporter != null) {
      return exporter.loadClass(name);
    }
    if (name.startsWith("java.")) {
      return getParent().loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }
}
