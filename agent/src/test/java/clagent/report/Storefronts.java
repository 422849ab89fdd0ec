package clagent.report;

import clagent.testing.Archive;
import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import targets.blame.Storefront;

/** Runs {@link Storefront} from a folder, with its libraries in orm.jar and pool.jar. */
final class Storefronts {
  static final String LIBRARIES = jar("orm") + File.pathSeparator + jar("pool");

  private Storefronts() {}

  static Fork fork(Jdk jdk, Object ownPlace) {
    String path = LIBRARIES + File.pathSeparator + ownPlace;
    return Fork.on(jdk).program("-cp", path, Storefront.class.getName());
  }

  static Path recording(Jdk jdk) {
    return fork(jdk, Built.TARGETS).runOnce().succeeded().recording();
  }

  /** The class files that lie in one folder of the targets. */
  static Archive archive(String folder) throws IOException {
    Archive archive = new Archive();
    try (Stream<Path> files = Files.list(Built.TARGETS.resolve(folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        archive.file(folder + "/" + file.getFileName(), Files.readAllBytes(file));
      }
    }
    return archive;
  }

  /** An executable jar that loads this many classes named lib.Part0 and so on, from itself. */
  static Archive roster(int classes) throws IOException {
    return withParts(
        archive("targets/blame").manifest("Main-Class: targets.blame.Roster"), classes);
  }

  static Archive withParts(Archive archive, int classes) {
    for (int i = 0; i < classes; i++) {
      archive.with("lib.Part" + i, 1);
    }
    return archive;
  }

  private static String jar(String name) {
    try {
      return archive("targets/blame/" + name)
          .write(Built.newDirectory(name).resolve(name + ".jar"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
