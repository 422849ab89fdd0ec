package sample.findings;

import static sample.Narrator.lookFor;

import java.nio.file.Path;
import sample.loaders.ClassFiles;

/** A library needs a class that a later release of its dependency has moved. */
public final class Missing {
  private Missing() {}

  public static void run() throws Exception {
    Path lib = ClassFiles.directoryOf();
    byte[] moved = ClassFiles.edit(ClassFiles.read("sample.loose.Prices"), "sample/", "simple/");
    ClassLoader loader =
        ClassFiles.loaderOver(
            "lib",
            ClassFiles.jar(
                lib, "shop-1.0.jar", "sample.loose.Shop", ClassFiles.read("sample.loose.Shop")),
            ClassFiles.jar(lib, "prices-2.0.jar", "simple.loose.Prices", moved));
    Doomed.run("checkout", () -> Doomed.use(loader, "sample.loose.Shop"));
    lookFor(
        "MISSING_CLASS: shop-1.0.jar needs Prices, and its details name the twin in prices-2.0.jar");
  }
}
