package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.nio.file.Path;
import sample.loaders.ClassFiles;

/** Two releases of a library are on one path, and the first wins without a word. */
public final class Shadowed {
  private static final String PRICES = "sample.loose.Prices";

  private Shadowed() {}

  public static void run() throws Exception {
    Path lib = ClassFiles.directoryOf();
    byte[] old = ClassFiles.read(PRICES);
    Path first = ClassFiles.jar(lib, "prices-1.0.jar", PRICES, old);
    Path second =
        ClassFiles.jar(lib, "prices-2.0.jar", PRICES, ClassFiles.edit(old, "3 coins", "2 coins"));
    ClassLoader loader = ClassFiles.loaderOver("lib", first, second);
    say(
        "release 2.0 cut the price, yet it is "
            + loader.loadClass(PRICES).getMethod("ofPear").invoke(null));
    lookFor("SHADOWED_CLASS: prices-1.0.jar hides a different Prices in prices-2.0.jar");
  }
}
