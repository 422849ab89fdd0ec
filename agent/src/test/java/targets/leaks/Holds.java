package targets.leaks;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Leaks loaders in every usual way, each named after its way, and writes heap.hprof. */
public final class Holds {
  static final Map<String, List<Object>> CACHE = new HashMap<>();
  static final Map<Class<?>, Object> WEAK_MAP = new WeakHashMap<>();

  @SuppressWarnings("JdkObsolete") // Its nodes must fold to one step.
  static final List<Object> LISTENERS = new LinkedList<>();

  static final List<Object> BUYERS = new ArrayList<>();
  static final List<Object> SELLERS = new ArrayList<>();
  static final List<Object> IN_USE = new ArrayList<>();
  static final List<Reference<?>> REFERENCES = new ArrayList<>();
  static final ThreadLocal<Object> CURRENT = new ThreadLocal<>();
  static final ExecutorService SHARED = Executors.newSingleThreadExecutor(Holds::daemon);
  static Object latest;
  static Link chain;

  record Link(Link next, Object content) {}

  public static void main(String[] args) throws Exception {
    leak();
    System.gc();
    // Not only live objects: this one is garbage, or as good as, when the dump is taken.
    REFERENCES.add(new WeakReference<>(deploy("weak")));
    REFERENCES.add(new PhantomReference<>(deploy("phantom"), new ReferenceQueue<>()));
    dump(false);
  }

  static void dump(boolean live) throws Exception {
    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap("heap.hprof", live);
  }

  private static void leak() throws Exception {
    ManagementFactory.getPlatformMBeanServer();
    SHARED.submit(() -> {}).get();
    for (String way :
        List.of("driver", "hook", "mbean", "handler", "provider", "timer", "pool", "thread")) {
      deploy(way);
    }
    for (int i = 1; i <= 3; i++) {
      CACHE.put("customer-" + i * 4711, new ArrayList<>(List.of(deploy("cache"))));
      latest = deploy("twice");
      LISTENERS.addAll(List.of("padding", "padding", latest));
      IN_USE.add(load("copy").apply("copy"));
      IN_USE.add(load("tenant-" + i).apply("tenant"));
    }
    CURRENT.set(deploy("local"));
    ClassLoader context = deploy("context").getClass().getClassLoader();
    SHARED.submit(() -> Thread.currentThread().setContextClassLoader(context)).get();
    Object value = deploy("weak-map");
    WEAK_MAP.put(value.getClass(), value);
    REFERENCES.add(new SoftReference<>(deploy("soft")));
    Object described = deploy("soft-value");
    WEAK_MAP.put(described.getClass(), new SoftReference<>(described));
    Object listed = deploy("two-lists");
    BUYERS.add(listed);
    SELLERS.add(listed);
    Object outer = deploy("outer");
    outer.getClass().getField("inner").set(null, deploy("inner"));
    chain = new Link(null, outer);
    for (int i = 0; i < 50_000; i++) {
      chain = new Link(chain, null);
    }
    deploy("clean");
  }

  private static Object deploy(String way) throws Exception {
    Function<String, Object> plugin = load(way);
    try (var loader = (URLClassLoader) plugin.getClass().getClassLoader()) {
      return plugin.apply(loader.getName());
    }
  }

  @SuppressWarnings("unchecked")
  private static Function<String, Object> load(String name) throws Exception {
    URL[] here = {Holds.class.getProtectionDomain().getCodeSource().getLocation()};
    var loader = new URLClassLoader(name, here, ClassLoader.getPlatformClassLoader());
    return (Function<String, Object>)
        loader.loadClass("targets.leaks.Plugin").getConstructor().newInstance();
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "shared-wörker-☃");
    thread.setDaemon(true);
    return thread;
  }
}
