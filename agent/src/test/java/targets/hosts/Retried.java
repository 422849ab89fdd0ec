package targets.hosts;

import java.io.IOException;
import java.io.InputStream;

/** Instructions that load, link and initialize, each reached from more than one caller. */
public final class Retried {
  static class Base {}

  static class Late extends Base {}

  /** Verifying it loads the two above. */
  static class Linked {
    static int n = 1;

    static Base make() {
      return new Late();
    }
  }

  static class Named {
    static int n = 1;
  }

  static class OtherNamed {
    static int n = 1;
  }

  public static final class User implements Runnable {
    @Override
    public void run() {
      try {
        link();
      } catch (NoClassDefFoundError refused) {
        link();
      }
      name("Named", false);
      name("Named", true);
      name("OtherNamed", true);
    }

    private static void link() {
      Linked.make();
    }

    private static void name(String name, boolean initialize) {
      try {
        Class.forName("targets.hosts.Retried$" + name, initialize, User.class.getClassLoader());
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** It refuses Late once. */
  private static final class Fickle extends ClassLoader {
    private boolean refused;

    Fickle() {
      super(null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.endsWith("$Late") && !refused) {
        refused = true;
        throw new ClassNotFoundException(name);
      }
      try (InputStream in = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Class<?> user = new Fickle().loadClass("targets.hosts.Retried$User");
    ((Runnable) user.getConstructor().newInstance()).run();
  }
}
