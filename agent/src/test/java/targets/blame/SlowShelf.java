package targets.blame;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.cert.Certificate;

/**
 * Loads lib.Part0 to lib.Part99 from a jar, slowly, and misses one name again and again. A second
 * argument is the URL to claim as their source.
 */
public final class SlowShelf extends URLClassLoader {
  private final URL claimed;

  private SlowShelf(URL jar, URL claimed) {
    super(new URL[] {jar});
    this.claimed = claimed;
  }

  public static void main(String[] args) throws Exception {
    URL jar = Path.of(args[0]).toUri().toURL();
    try (SlowShelf shelf = new SlowShelf(jar, args.length > 1 ? new URL(args[1]) : jar)) {
      for (int i = 0; i < 100; i++) {
        shelf.loadClass("lib.Part" + i);
        try {
          shelf.loadClass("lib.Absent");
        } catch (ClassNotFoundException expected) {
          // It is asked for again.
        }
      }
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (var in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      Thread.sleep(3);
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(
          name, bytes, 0, bytes.length, new CodeSource(claimed, (Certificate[]) null));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
