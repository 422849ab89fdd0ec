package targets.loading;

import java.io.IOException;
import java.net.URL;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** Requests that take every kind of route. Each asks for a class of its own. */
public final class Requests {
  private static final String PREFIX = "targets.loading.Requests$";
  private static final ClassLoader APP = ClassLoader.getSystemClassLoader();

  static class Ordinary {}

  static class Inherited {}

  static class Own {}

  static class Forwarded {}

  static class Layered {}

  static class Second {}

  static class Anonymous {}

  static class Base {}

  static class Derived extends Base {}

  static class Twice {}

  static class Elsewhere {}

  static class Renamed {}

  /** Overrides the one-argument form, and asks its parent only after its own search. */
  static class ChildFirst extends Copier {
    ChildFirst() {
      super("child-first", APP);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      return name.endsWith("$Own") ? findClass(name) : getParent().loadClass(name);
    }
  }

  /** Has no parent, and asks each of its peers through the JVM. */
  static class Forwarder extends ClassLoader {
    private final List<ClassLoader> peers;

    Forwarder(String name, ClassLoader... peers) {
      super(name, null);
      this.peers = List.of(peers);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      for (ClassLoader peer : peers) {
        try {
          return Class.forName(name, false, peer);
        } catch (ClassNotFoundException next) {
          System.out.println(peer.getName() + " lacks " + name);
        }
      }
      throw new ClassNotFoundException(name);
    }
  }

  /** Overrides every method only to call the one it overrides. */
  static class Layers extends Copier {
    Layers() {
      super("layers", null);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      return super.loadClass(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return super.findClass(name);
    }
  }

  /** Prints any call that the agent must not make. */
  static class Watchful extends Copier {
    Watchful() {
      super(null, null);
    }

    @Override
    public String getName() {
      System.out.println("getName");
      return "overridden";
    }

    @Override
    public URL getResource(String name) {
      System.out.println("getResource " + name);
      return null;
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      System.out.println("loadClass " + name);
      return super.loadClass(name);
    }
  }

  /** Defines on a thread of its own, and knows one class by an alias. */
  static class Indirect extends Copier {
    Indirect() {
      super("indirect", null);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      if (name.startsWith("java.")) {
        return super.loadClass(name);
      } else if (name.equals("alias")) {
        return findClass(PREFIX + "Renamed");
      }
      Class<?> loaded = findLoadedClass(name);
      byte[] bytes = bytesOf(name);
      return loaded != null
          ? loaded
          : CompletableFuture.supplyAsync(() -> define(name, bytes)).join();
    }
  }

  static class Faulty extends ClassLoader {
    Faulty() {
      super("faulty", null);
    }

    @Override
    protected Class<?> findClass(String name) {
      throw new IllegalStateException("closed", new IOException("disk gone"));
    }
  }

  public static void main(String[] args) throws Exception {
    new Ordinary();
    APP.loadClass("java.sql.Wrapper");
    APP.loadClass("java.util.zip.Adler32");
    new Copier("child", new Copier("middle", APP)).loadClass(PREFIX + "Inherited");
    new ChildFirst().loadClass(PREFIX + "Own");
    new Forwarder("forwarder", new Copier("peer", null)).loadClass(PREFIX + "Forwarded");
    new Forwarder("chooser", new Forwarder("empty"), new Copier("full", null))
        .loadClass(PREFIX + "Second");
    new Layers().loadClass(PREFIX + "Layered");
    Class.forName(PREFIX + "Anonymous", true, new Watchful());
    new Copier("family", null).loadClass(PREFIX + "Derived");
    ClassLoader twice = new Copier("twice", null);
    twice.loadClass(PREFIX + "Twice");
    twice.loadClass(PREFIX + "Twice");

    ClassLoader indirect = new Indirect();
    indirect.loadClass(PREFIX + "Elsewhere");
    indirect.loadClass(PREFIX + "Elsewhere");
    indirect.loadClass("alias");

    attempt(() -> new Copier("searcher", APP).loadClass("no.such.Class"));
    attempt(() -> new Faulty().loadClass("any.Class"));
    attempt(
        () -> new Copier("garbage", null).define("bad.Bytes", new byte[] {1, 2, 3, 4, 5, 6, 7, 8}));
    attempt(() -> ((Copier) twice).define(PREFIX + "Twice", Copier.bytesOf(PREFIX + "Twice")));
    attempt(() -> new Orphanage().loadClass(PREFIX + "Derived"));
  }

  /** Has a class and not its superclass. */
  static class Orphanage extends Copier {
    Orphanage() {
      super("orphanage", null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.endsWith("$Base")) {
        throw new ClassNotFoundException(name);
      }
      return super.findClass(name);
    }
  }

  private static void attempt(Callable<?> request) {
    try {
      System.out.println(request.call());
    } catch (Exception | LinkageError e) {
      e.printStackTrace(System.out);
    }
  }
}
