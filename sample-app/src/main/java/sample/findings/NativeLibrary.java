package sample.findings;

import static sample.Narrator.lookFor;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sample.loaders.ClassFiles;

/** Two deployments each have a driver, and only one loader may have its native library. */
public final class NativeLibrary {
  private static final String DRIVER = "sample.loose.Driver";

  private NativeLibrary() {}

  public static void run() throws Exception {
    // Any library will do, so this is a copy of the JDK's smallest.
    Path lent =
        Path.of(
            System.getProperty("java.home"),
            File.separatorChar == '/' ? "lib" : "bin",
            System.mapLibraryName("syslookup"));
    Path directory = ClassFiles.directoryOf(DRIVER);
    Path library =
        ClassFiles.write(directory, System.mapLibraryName("driver"), Files.readAllBytes(lent));
    System.setProperty("sample.library", library.toString());
    List<ClassLoader> deployments =
        List.of(
            ClassFiles.loaderOver("orders", directory),
            ClassFiles.loaderOver("billing", directory));
    for (ClassLoader deployment : deployments) {
      Doomed.run(deployment.getName(), () -> Doomed.use(deployment, DRIVER));
    }
    lookFor(
        "NATIVE_LIBRARY_CONFLICT: billing cannot load what belongs to "
            + deployments.get(0).getName());
  }
}
