package targets.live;

import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;

/** Keeps a class that was never linked, of a stopped application and of a closed loader. */
public final class Undeployed {
  static final List<Class<?>> KEPT = new ArrayList<>();

  public static void main(String[] args) throws Exception {
    Path classes = Path.of("shop/WEB-INF/classes").toAbsolutePath();
    String name = Undeployed.class.getName() + "$Unlinked";
    String file = name.replace('.', '/') + ".class";
    Files.createDirectories(classes.resolve(file).getParent());
    try (InputStream bytes = ClassLoader.getSystemResourceAsStream(file)) {
      Files.copy(bytes, classes.resolve(file));
    }
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir("tomcat");
    tomcat.getHost();
    tomcat.start();
    Context context = tomcat.addContext("", Path.of("shop").toAbsolutePath().toString());
    KEPT.add(context.getLoader().getClassLoader().loadClass(name));
    tomcat.getHost().removeChild(context);
    try (URLClassLoader closed = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      KEPT.add(closed.loadClass(name));
    }
    System.out.println("undeployed");
    System.in.read();
    tomcat.stop();
    tomcat.destroy();
  }

  /** To verify it, the JVM asks its loader for the two below. */
  static class Unlinked {
    static final Shape SHAPE = new Circle();
  }

  static class Shape {}

  static class Circle extends Shape {}
}
