package clagent.weave;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Class files by several compilers, with and without frames, some of them class loaders. */
final class RealClasses {
  static final List<byte[]> ALL =
      read("commons-lang", "commons-lang3", "org.apache.felix.framework");

  private RealClasses() {}

  private static List<byte[]> read(String... jars) {
    List<byte[]> classes = new ArrayList<>();
    for (String jar : jars) {
      try (ZipFile zip = new ZipFile("target/hosts/" + jar + ".jar")) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          if (entry.getName().endsWith(".class")) {
            classes.add(zip.getInputStream(entry).readAllBytes());
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return classes;
  }
}
