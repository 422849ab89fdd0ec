package targets.leaks;

import java.util.Map;
import java.util.function.Function;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;

/** Updates a bundle three times; each version leaves a timer behind. Writes heap.hprof. */
public final class FelixLeak {
  public static void main(String[] args) throws Exception {
    Felix felix =
        new Felix(Map.of("org.osgi.framework.storage", "cache", "felix.cache.locking", "false"));
    felix.start();
    Bundle bundle = felix.getBundleContext().installBundle(args[0]);
    for (int version = 0; version < 3; version++) {
      use(bundle, "timer");
      bundle.update();
    }
    use(bundle, "clean");
    Holds.dump(true);
    System.exit(0);
  }

  @SuppressWarnings("unchecked")
  private static Object use(Bundle bundle, String way) throws Exception {
    Object plugin = bundle.loadClass("targets.leaks.Plugin").getConstructor().newInstance();
    return ((Function<String, Object>) plugin).apply(way);
  }
}
