package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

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
    try {
      new DirectoryLoader("too-new", directory).loadClass(pear);
    } catch (UnsupportedClassVersionError e) {
      say("Pear was compiled for a later Java");
    }
    lookFor("LINKAGE_FAILURE of Pear, with its loader and its source");
  }
}
