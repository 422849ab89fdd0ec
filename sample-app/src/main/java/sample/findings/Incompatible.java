package sample.findings;

import static sample.Narrator.lookFor;

import java.nio.file.Path;
import sample.loaders.ClassFiles;

/** A library calls a method that the release on the path has under another name. */
public final class Incompatible {
  private Incompatible() {}

  public static void run() throws Exception {
    Path lib = ClassFiles.directoryOf();
    byte[] old = ClassFiles.edit(ClassFiles.read("sample.loose.Prices"), "ofPear", "ofPeer");
    ClassLoader loader =
        ClassFiles.loaderOver(
            "lib",
            ClassFiles.jar(
                lib, "shop-1.0.jar", "sample.loose.Shop", ClassFiles.read("sample.loose.Shop")),
            ClassFiles.jar(lib, "prices-0.9.jar", "sample.loose.Prices", old));
    Doomed.run("checkout", () -> Doomed.use(loader, "sample.loose.Shop"));
    lookFor("INCOMPATIBLE_CLASS: prices-0.9.jar lacks ofPear, and its nearest is ofPeer");
  }
}
