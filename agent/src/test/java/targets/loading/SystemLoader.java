package targets.loading;

import java.io.IOException;
import java.io.InputStream;

/** For java.system.class.loader: made before any agent starts, and child-first for targets. */
public final class SystemLoader extends ClassLoader {
  public SystemLoader(ClassLoader parent) {
    super("system", parent);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    if (!name.startsWith("targets.Hello")) {
      return super.loadClass(name, resolve);
    }
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** The JVM demands this of a system loader. The parent finds the agent, on the class path. */
  void appendToClassPathForInstrumentation(String jar) {}
}
