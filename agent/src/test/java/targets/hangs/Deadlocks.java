package targets.hangs;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Every shape of deadlock at once, each among its own classes and threads. */
@SuppressWarnings("ClassInitializationDeadlock")
public final class Deadlocks {
  private static final Object MONITOR = new Object();
  private static final Object CARRIED_MONITOR = new Object();
  private static final Lock LOCK = new ReentrantLock();

  private static final ClassLoader SERIAL = new SerialLoader();

  private Deadlocks() {}

  public static void main(String[] args) {
    Stage.place("orders", () -> Orders.use());
    Stage.place("customers", () -> Customers.use());
    Stage.start("bystander", () -> Orders.use());

    Stage.place("via-super", () -> Shape.use());
    Stage.start("onlooker", () -> Shape.use());
    Stage.start("via-sub", Circle::new);

    Stage.place("via-interface", () -> Codec.DEFAULT.run());
    Stage.start("via-implementer", () -> new PlainCodec().run());

    Stage.place("monitor-holder", () -> holding(MONITOR, () -> NeedsMonitor.use()));
    Stage.place("monitor-taker", () -> NeedsMonitor.use());
    Stage.place("lock-holder", Deadlocks::holdingLock);
    Stage.place("lock-taker", () -> NeedsLock.use());
    Stage.place("loader-holder", () -> lookUpThrough(SERIAL));
    Stage.place("loader-taker", () -> NeedsLoader.use());
    Stage.place("joiner", () -> Joins.use());
    Stage.place("asker", () -> Asks.use());

    if (Stage.hasVirtualThreads()) {
      Stage.place("virtual-ping", () -> Ping.use());
      Stage.place("virtual-pong", () -> Pong.use());
      Stage.place("virtual-holder", () -> holding(CARRIED_MONITOR, () -> NeedsCarried.use()));
      Stage.place("carried-taker", () -> NeedsCarried.use());
    }
    Stage.openOnCue();
    Stage.cue();
  }

  private static void holding(Object monitor, Runnable then) {
    synchronized (monitor) {
      Stage.gate();
      then.run();
    }
  }

  private static void holdingLock() {
    LOCK.lock();
    try {
      Stage.gate();
      NeedsLock.use();
    } finally {
      LOCK.unlock();
    }
  }

  /** The JVM takes the loader's lock itself, and a thread dump does not show that. */
  private static void lookUpThrough(ClassLoader loader) {
    try {
      Class.forName("absent.Plugin", false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  static class SerialLoader extends ClassLoader {
    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      Stage.gate();
      NeedsLoader.use();
      throw new ClassNotFoundException(name);
    }
  }

  static class NeedsLoader {
    static {
      Stage.gate();
      lookUpThrough(SERIAL);
    }

    static void use() {}
  }

  static class Orders {
    static {
      Stage.gate();
      Customers.use();
    }

    static void use() {}
  }

  static class Customers {
    static {
      Stage.gate();
      Orders.use();
    }

    static void use() {}
  }

  static class Shape {
    static final Shape UNIT;

    static {
      Stage.gate();
      UNIT = new Circle();
    }

    static void use() {}
  }

  static class Circle extends Shape {}

  interface Codec {
    Codec DEFAULT = create();

    private static Codec create() {
      Stage.gate();
      return new PlainCodec();
    }

    default void run() {}
  }

  static class PlainCodec implements Codec {}

  static class NeedsMonitor {
    static {
      Stage.gate();
      synchronized (MONITOR) {
        use();
      }
    }

    static void use() {}
  }

  static class NeedsCarried {
    static {
      Stage.gate();
      synchronized (CARRIED_MONITOR) {
        use();
      }
    }

    static void use() {}
  }

  static class NeedsLock {
    static {
      Stage.gate();
      LOCK.lock();
    }

    static void use() {}
  }

  static class Joins {
    static {
      Stage.gate();
      try {
        Stage.start("joined", () -> use()).join();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }

    static void use() {}
  }

  static class Asks {
    static {
      Stage.gate();
      FutureTask<String> answer = new FutureTask<>(() -> use(), "");
      Stage.start("answerer", answer);
      try {
        answer.get();
      } catch (InterruptedException | ExecutionException e) {
        throw new IllegalStateException(e);
      }
    }

    static void use() {}
  }

  static class Ping {
    static {
      Stage.gate();
      Pong.use();
    }

    static void use() {}
  }

  static class Pong {
    static {
      Stage.gate();
      Ping.use();
    }

    static void use() {}
  }
}
