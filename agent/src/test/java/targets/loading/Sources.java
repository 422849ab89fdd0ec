package targets.loading;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;

/** Defines classes from every kind of place. Its argument is a jar that holds InJar. */
public final class Sources {
  private static final String PREFIX = "targets.loading.Sources$";

  static class InDirectory {}

  static class InJar {}

  static class InNestedJar {}

  static class InBootJar {}

  static class AtUrl {}

  static class FromBytes {}

  static class Unnamed {}

  static class ByLookup {
    static int n = 1;
  }

  static class Hidden {}

  /** Claims a location for bytes that it reads from the class path; nothing is opened. */
  static class Claiming extends ClassLoader {
    void define(String name, String location) throws Exception {
      URL url = new URL(null, location, new Unopenable());
      byte[] bytes = Copier.bytesOf(name);
      CodeSource source = new CodeSource(url, (CodeSigner[]) null);
      defineClass(name, bytes, 0, bytes.length, new ProtectionDomain(source, null));
    }
  }

  static class Unopenable extends URLStreamHandler {
    @Override
    protected URLConnection openConnection(URL url) {
      System.out.println("opened " + url);
      throw new UnsupportedOperationException();
    }
  }

  public static void main(String[] args) throws Exception {
    new InDirectory();
    try (URLClassLoader jar =
        new URLClassLoader(new URL[] {Path.of(args[0]).toUri().toURL()}, null)) {
      jar.loadClass(PREFIX + "InJar");
    }
    new Claiming().define(PREFIX + "InNestedJar", "jar:file:/app.jar!/lib/old.jar!/");
    new Claiming().define(PREFIX + "InBootJar", "jar:nested:/app.jar/!BOOT-INF/lib/new.jar!/");
    new Claiming().define(PREFIX + "AtUrl", "store://shelf/classes/");
    new Copier("bytes", null).loadClass(PREFIX + "FromBytes");
    new Copier("unnamed", null).define(null, Copier.bytesOf(PREFIX + "Unnamed"));
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    lookup.ensureInitialized(lookup.defineClass(Copier.bytesOf(PREFIX + "ByLookup")));
    lookup.defineHiddenClass(Copier.bytesOf(PREFIX + "Hidden"), true);
    Class<?>[] interfaces = {Runnable.class};
    Proxy.newProxyInstance(new Copier("proxies", null), interfaces, (p, m, a) -> null);
  }
}
