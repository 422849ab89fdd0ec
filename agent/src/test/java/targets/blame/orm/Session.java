package targets.blame.orm;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import targets.blame.pool.Pool;

/** A library that calls another, which calls back. */
public final class Session implements Runnable {
  public void open() {
    Pool.borrow(() -> new Dialect());
    Pool.connect();
  }

  public void query() throws ClassNotFoundException {
    Class.forName("targets.blame.orm.Session$Plan");
    try {
      Class.forName("optional.Cache");
    } catch (ClassNotFoundException expected) {
      System.out.println("no cache");
    }
    try {
      new Broken();
    } catch (ExceptionInInitializerError expected) {
      System.out.println("broken");
    }
  }

  public void compile() throws IOException, ClassNotFoundException {
    URL jar = Session.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader scripts = new URLClassLoader(new URL[] {jar}, null)) {
      scripts.loadClass("targets.blame.orm.Session$Script");
    }
  }

  @Override
  public void run() {
    new Reaper();
  }

  public static void nest(int levels) {
    if (levels == 0) {
      new Deep();
    } else {
      nest(levels - 1);
    }
  }

  static class Dialect {}

  static class Plan {
    static final long MADE = System.nanoTime();
  }

  static class Broken {
    static final int SIZE = Integer.parseInt("many");
  }

  static class Script {}

  static class Reaper {}

  static class Deep {}
}
