package targets.leaks;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.security.Provider;
import java.security.Security;
import java.sql.Driver;
import java.sql.DriverManager;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import javax.management.ObjectName;

/**
 * Registers itself in the way that it is told, never undoes that, and returns an object of its own.
 */
public final class Plugin implements Function<String, Object> {
  private static final long HOUR = 3_600_000;
  public static Object inner;

  public interface StockMBean {}

  public static final class Stock implements StockMBean {}

  record InUse() {}

  record Tenant() {}

  @Override
  public Object apply(String way) {
    try {
      register(way);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
    return way.equals("copy") ? new InUse() : way.equals("tenant") ? new Tenant() : this;
  }

  private void register(String way) throws Exception {
    switch (way) {
      case "driver" ->
          DriverManager.registerDriver(
              (Driver)
                  Proxy.newProxyInstance(
                      getClass().getClassLoader(),
                      new Class<?>[] {Driver.class},
                      (proxy, method, arguments) -> null));
      case "hook" -> Runtime.getRuntime().addShutdownHook(new Thread(() -> {}, "flush"));
      case "mbean" ->
          ManagementFactory.getPlatformMBeanServer()
              .registerMBean(new Stock(), new ObjectName("shop:type=Stock"));
      case "handler" -> Logger.getLogger("").addHandler(new StreamHandler() {});
      case "provider" -> Security.addProvider(new Provider("shop", "1", "") {});
      case "timer" ->
          new Timer("price-refresh", true)
              .schedule(
                  new TimerTask() {
                    @Override
                    public void run() {}
                  },
                  HOUR);
      case "pool" ->
          Executors.newFixedThreadPool(1, work -> daemon(work, "orders-1")).submit(() -> {}).get();
      case "thread" -> {
        Semaphore running = new Semaphore(0);
        daemon(() -> poll(running), "poller").start();
        running.acquire();
      }
      default -> {}
    }
  }

  private static Thread daemon(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  private static void poll(Semaphore running) {
    running.release();
    while (true) {
      LockSupport.park();
    }
  }
}
