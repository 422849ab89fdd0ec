package sample.findings;

import static sample.Narrator.lookFor;

import java.net.URLClassLoader;
import sample.loaders.ClassFiles;

/** A plug-in's code still runs after its loader was closed, and needs one more class. */
public final class ClosedLoader {
  private ClosedLoader() {}

  public static void run() throws Exception {
    Object shop;
    try (URLClassLoader loader =
        ClassFiles.loaderOver(
            "shop", ClassFiles.directoryOf("sample.loose.Shop", "sample.loose.Prices"))) {
      shop = loader.loadClass("sample.loose.Shop").getConstructor().newInstance();
    }
    Doomed.run("late-timer", shop::toString);
    lookFor("CLOSED_LOADER_USED: who closed the loader, and that late-timer used it");
  }
}
