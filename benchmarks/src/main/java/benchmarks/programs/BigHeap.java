package benchmarks.programs;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fills the heap with so many objects, leaks a loader below them all, and dumps it to a file. */
public final class BigHeap {
  /** A node, a string, its bytes, an order and a number. */
  private static final int OBJECTS_PER_ORDER = 5;

  private static final int ORDERS_PER_MAP = 1_000_000;
  private static final List<Map<String, Object>> ORDERS = new ArrayList<>();

  record Order(Long number, Object next) {}

  /** What the loader defines. */
  public static final class Plugin {}

  private BigHeap() {}

  public static void main(String[] args) throws Exception {
    long orders = Long.parseLong(args[0]) / OBJECTS_PER_ORDER;
    for (long i = 0; i < orders; i++) {
      if (i % ORDERS_PER_MAP == 0) {
        ORDERS.add(new HashMap<>());
      }
      ORDERS.get(ORDERS.size() - 1).put("order-" + i, new Order(i, ORDERS));
    }
    leak();
    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(args[1], true);
  }

  private static void leak() throws Exception {
    URL[] here = {BigHeap.class.getProtectionDomain().getCodeSource().getLocation()};
    try (var loader = new URLClassLoader(here, ClassLoader.getPlatformClassLoader())) {
      Object held = loader.loadClass(Plugin.class.getName()).getConstructor().newInstance();
      for (long depth = 0; depth < 10; depth++) {
        held = new Order(depth, held);
      }
      ORDERS.get(0).put("leak", held);
    }
  }
}
