package targets.hosts;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;

/** Runs the consumer bundle, updates the library bundle, and runs it again. */
public final class FelixHost {
  public static void main(String[] args) throws Exception {
    Framework felix =
        new FrameworkFactory()
            .newFramework(new HashMap<>(Map.of("felix.service.urlhandlers", "false")));
    felix.start();
    Bundle library = felix.getBundleContext().installBundle(args[0]);
    Bundle consumer = felix.getBundleContext().installBundle(args[1]);
    run(consumer);
    var old = List.of(loaderOf(library), loaderOf(consumer));
    library.update();
    CountDownLatch refreshed = new CountDownLatch(1);
    felix.adapt(FrameworkWiring.class).refreshBundles(null, event -> refreshed.countDown());
    refreshed.await();
    run(consumer);
    Collected.print(old);
    felix.stop();
    felix.waitForStop(0);
  }

  private static void run(Bundle consumer) throws Exception {
    consumer.start();
    Class<?> type = consumer.loadClass("targets.hosts.consumer.Consumer");
    ((Runnable) type.getConstructor().newInstance()).run();
  }

  private static WeakReference<ClassLoader> loaderOf(Bundle bundle) {
    return new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader());
  }
}
