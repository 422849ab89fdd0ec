package sample.findings;

import static sample.Narrator.lookFor;

import java.nio.file.Path;
import sample.loaders.ClassFiles;
import sample.loaders.DirectoryLoader;

/** A class file is found, and the JVM refuses it. */
public final class LinkageFailure {
  private static final int MAJOR_VERSION_OFFSET = 7;

  private LinkageFailure() {}

  public static void run() throws Exception {
    String pear = "sample.loose.Pear";
    byte[] classFile = ClassFiles.read(pear);
    classFile[MAJOR_VERSION_OFFSET] = 120;
    Path directory = ClassFiles.directoryOf();
    ClassFiles.write(directory, ClassFiles.path(pear), classFile);
    Doomed.run("grocer", () -> new DirectoryLoader("too-new", directory).loadClass(pear));
    lookFor("LINKAGE_FAILURE of Pear, compiled for Java 76, with its loader and its source");
  }
}
