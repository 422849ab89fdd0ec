package targets.hosts;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** A system class loader that takes agents. */
public final class SystemLoader extends URLClassLoader {
  /** One that does not. */
  public static final class Closed extends ClassLoader {
    public Closed(ClassLoader parent) {
      super(parent);
    }
  }

  public SystemLoader(ClassLoader parent) {
    super("system", new URL[0], parent);
  }

  void appendToClassPathForInstrumentation(String jar) throws MalformedURLException {
    addURL(Path.of(jar).toUri().toURL());
  }
}
