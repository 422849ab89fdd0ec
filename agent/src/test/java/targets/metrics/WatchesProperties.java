package targets.metrics;

import java.io.IOException;
import java.util.Properties;
import java.util.Set;
import java.util.Timer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;

/** As an agent, it notes the properties that the endpoint reads; as a program, it prints them. */
public final class WatchesProperties extends Properties {
  private static final long serialVersionUID = 1;
  private static final Set<String> READ = ConcurrentHashMap.newKeySet();

  public static void premain(String options) {
    Properties watching = new WatchesProperties();
    watching.putAll(System.getProperties());
    watching.getProperty("java.home"); // Links the method before any hook can call it.
    System.setProperties(watching);
  }

  @Override
  public String getProperty(String key) {
    if (Thread.currentThread().getName().startsWith("cl-agent metrics")) {
      READ.add(key);
    }
    return super.getProperty(key);
  }

  public static void main(String[] args) throws IOException {
    Idle.until("idle");
    Set<String> read = Set.copyOf(READ);
    System.out.println("named ".concat(new Thread().getName()));
    Timer timer = new Timer(true);
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("Timer-")) {
        System.out.println("named ".concat(thread.getName()));
      }
    }
    timer.cancel();
    System.out.println("named ".concat(Executors.defaultThreadFactory().newThread(null).getName()));
    for (String key : read) {
      System.out.println("read ".concat(key));
    }
  }
}
