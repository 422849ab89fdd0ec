package clagent.jars;

import clagent.classes.Source;
import clagent.format.SourceKind;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the files of a jar, of a jar or folder inside one, or of a directory. Not for hooks. */
public final class Contents {
  private final @Nullable Zip zip;

  /** The directory; or, in a zip, what every name begins with. */
  private final String root;

  private Contents(@Nullable Zip zip, String root) {
    this.zip = zip;
    this.root = root;
  }

  /** Takes the text of a {@link Source}; null where that is gone, refused, or not on this disk. */
  public static @Nullable Contents of(String source) {
    try {
      if (new File(source).isDirectory()) {
        return new Contents(null, source);
      }
      SourceKind kind = new File(source).isFile() ? SourceKind.JAR : SourceKind.NESTED_JAR;
      JarFolder jar = JarFolder.of(new Source(source, kind), new HashMap<>());
      return new Contents(jar.zip(), jar.prefix());
    } catch (IOException | SecurityException unreadable) {
      return null;
    }
  }

  /** A file's bytes, of a jar's up to a megabyte; null where there is none. */
  public byte @Nullable [] read(String path) {
    try {
      if (zip == null) {
        File file = new File(root, path);
        return file.isFile() ? bytesOf(file) : null;
      }
      int entry = zip.find(root + path);
      return entry < 0 ? null : zip.head(entry);
    } catch (IOException | SecurityException unreadable) {
      return null;
    }
  }

  /** The paths of a jar's files, or of a directory's classes. */
  public List<String> paths() {
    List<String> paths = new ArrayList<>();
    if (zip == null) {
      Listing classes = Listings.ofDirectory(new File(root));
      for (int i = 0; i < classes.size(); i++) {
        paths.add(classes.className(i).replace('.', '/') + ".class");
      }
      return paths;
    }
    for (int entry : zip.entries) {
      String name = zip.name(entry);
      if (name.startsWith(root)) {
        paths.add(name.substring(root.length()));
      }
    }
    return paths;
  }

  private static byte[] bytesOf(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return in.readAllBytes();
    }
  }
}
