package clagent.jars;

import clagent.classes.Source;
import clagent.format.SourceKind;
import java.io.File;
import java.io.IOException;
import java.util.Map;

/**
 * A jar as a loader sees it: a whole one, one inside another, or a folder inside one.
 *
 * @param prefix what its entries' names begin with; empty for a whole jar
 */
record JarFolder(Zip zip, String prefix) {
  /** The outer jars are shared between calls, since one holds a whole path. */
  static JarFolder of(Source source, Map<File, Zip> outerJars) throws IOException {
    File file = Listings.fileOf(source);
    if (source.kind() == SourceKind.JAR) {
      return new JarFolder(Zip.of(file), "");
    }
    Zip outer = outerJars.get(file);
    if (outer == null) {
      outer = Zip.of(file);
      outerJars.put(file, outer);
    }
    String inner = source.text().substring(source.text().lastIndexOf("!/") + 2);
    int entry = inner.endsWith("/") ? -1 : outer.find(inner);
    return entry >= 0
        ? new JarFolder(outer.nested(entry), "")
        : new JarFolder(outer, inner.endsWith("/") ? inner : inner + "/");
  }

  /** The entry of this path, or -1. */
  int find(String path) {
    return zip.find(prefix + path);
  }
}
