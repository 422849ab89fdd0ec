package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Map;
import sample.loaders.BundleLoader;
import sample.loaders.ClassFiles;

/** A bundle imports from a sibling, and is replaced by dropping its loader. */
public final class Bundles {
  private static final String PRICES = "sample.loose.Prices";
  private static final String SHOP = "sample.loose.Shop";

  private Bundles() {}

  public static void run() throws Exception {
    ClassLoader prices = new BundleLoader("prices", ClassFiles.directoryOf(PRICES), Map.of());
    WeakReference<ClassLoader> old = new WeakReference<>(deployShop("v1", prices));
    deployShop("v2", prices);
    for (int attempt = 0; attempt < 50 && !old.refersTo(null); attempt++) {
      System.gc();
    }
    say("the old shop's loader is unloaded: " + old.refersTo(null));
    lookFor("the path shop-v1 > prices, a hop to a sibling; then shop-v1 COLLECTED");
  }

  private static ClassLoader deployShop(String version, ClassLoader prices) throws Exception {
    Path directory = ClassFiles.directoryOf();
    ClassFiles.write(
        directory, ClassFiles.path(SHOP), ClassFiles.edit(ClassFiles.read(SHOP), "v1", version));
    ClassLoader bundle = new BundleLoader("shop-" + version, directory, Map.of(PRICES, prices));
    say(bundle.loadClass(SHOP).getConstructor().newInstance().toString());
    return bundle;
  }
}
