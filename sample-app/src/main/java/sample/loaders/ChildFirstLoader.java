package sample.loaders;

import java.nio.file.Path;

/** Looks in its own directory before it asks its parent, as a web application's loader does. */
public final class ChildFirstLoader extends DirectoryLoader {
  public ChildFirstLoader(String name, Path directory) {
    super(name, directory);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      return has(name) ? findClass(name) : getParent().loadClass(name);
    }
  }
}
