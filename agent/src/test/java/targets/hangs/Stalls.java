package targets.hangs;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.TimeUnit;

/** Initializers that hold threads up, and some that only look deadlocked. */
public final class Stalls {

  private Stalls() {}

  public static void main(String[] args) throws Exception {
    Thread connector = Stage.place("connector", () -> Database.use());
    Stage.start("request", () -> Database.use());
    Thread loner = Stage.place("loner", () -> Unwanted.use());

    Stage.place("server", Handler::new);
    Stage.start("client\" #1 prio=5 \nwith an odd name", Handler::new);
    Stage.start(Stage.hasVirtualThreads() ? "virtual-client" : "plain-client", () -> Server.use());

    Stage.place("patient", () -> Patient.use());

    // By name alone, Left waits for Right and Right for Left.
    ClassLoader one = twins("one");
    ClassLoader two = twins("two");
    Stage.place("idle-right", () -> initialize("Right", one));
    Stage.place("idle-left", () -> initialize("Left", two));
    Stage.start("left", () -> initialize("Left", one));
    Stage.start("right", () -> initialize("Right", two));

    Stage.openOnCue();
    connector.join();
    loner.join();
  }

  private static ClassLoader twins(String name) {
    URL[] path = {Stalls.class.getProtectionDomain().getCodeSource().getLocation()};
    return new URLClassLoader(name, path, Stalls.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String className, boolean resolve)
          throws ClassNotFoundException {
        if (!className.endsWith("$Left") && !className.endsWith("$Right")) {
          return super.loadClass(className, resolve);
        }
        Class<?> loaded = findLoadedClass(className);
        return loaded != null ? loaded : findClass(className);
      }
    };
  }

  private static void initialize(String nested, ClassLoader loader) {
    try {
      Class.forName(Stalls.class.getName() + "$" + nested, true, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  static class Database {
    static {
      Stage.gate();
    }

    static void use() {}
  }

  static class Unwanted {
    static {
      Stage.gate();
    }

    static void use() {}
  }

  static class Server {
    static {
      Stage.forEver();
    }

    static void use() {}
  }

  static class Handler extends Server {}

  /** Waits for a thread that needs it, but not without a time limit. */
  static class Patient {
    static {
      try {
        Thread worker = Stage.start("worker", () -> use());
        Stage.gate();
        worker.join(TimeUnit.DAYS.toMillis(1));
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }

    static void use() {}
  }

  static class Left {
    static {
      if (Thread.currentThread().getName().startsWith("idle")) {
        Stage.forEver();
      }
      Right.use();
    }

    static void use() {}
  }

  static class Right {
    static {
      if (Thread.currentThread().getName().startsWith("idle")) {
        Stage.forEver();
      }
      Left.use();
    }

    static void use() {}
  }
}
