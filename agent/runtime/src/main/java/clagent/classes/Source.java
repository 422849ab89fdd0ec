package clagent.classes;

import clagent.format.Secrets;
import clagent.format.SourceKind;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipFile;

/** Where a class came from: a plain path where there is one, and never a password. */
public record Source(String text, SourceKind kind) {
  public static final Source GENERATED = new Source("generated", SourceKind.GENERATED);

  /**
   * Reads the URL's fields only: its toString would run its handler, which may be the program's.
   */
  public static Source of(URL url) {
    return parse(textOf(url));
  }

  /** The jar or directory in which a loader found a resource; else all that the URL says. */
  public static Source holding(String resource, URL found) {
    String url = textOf(found);
    for (int at = url.lastIndexOf('/'); at >= 0; at = url.lastIndexOf('/', at - 1)) {
      if (decoded(url.substring(at + 1)).equals(resource)) {
        return parse(url.substring(0, at + 1));
      }
    }
    return new Source(Secrets.removeFromUrl(url), SourceKind.URL);
  }

  private static String textOf(URL url) {
    String authority = url.getAuthority();
    boolean local = authority == null || authority.isEmpty();
    return url.getProtocol() + (local ? ":" : "://" + authority) + url.getFile();
  }

  public static Source parse(String url) {
    if (url.startsWith("jrt:")) {
      return new Source(url, SourceKind.RUNTIME);
    }
    String inner = withoutPrefix(withoutPrefix(url, "jar:"), "war:");
    if (inner.endsWith("!/")) {
      inner = inner.substring(0, inner.length() - 2);
    }
    if (inner.startsWith("nested:")) { // Spring Boot 3.2 and later.
      inner = "file:" + withoutPrefix(inner, "nested:").replace("/!", "!/");
    } else if (url.contains("war:file:")) { // Tomcat, for a war that it has not unpacked.
      inner = inner.replace("*/", "!/");
    }
    if (!inner.startsWith("file:")
        || (inner.startsWith("file://") && !inner.startsWith("file:///"))) {
      return new Source(Secrets.removeFromUrl(inner), SourceKind.URL);
    }
    String path = pathOf(inner);
    boolean inJar = !url.startsWith("file:");
    if (inJar ? path.contains("!/") : isNested(path)) {
      return new Source(path, SourceKind.NESTED_JAR);
    } else if (path.endsWith("/")) {
      return new Source(path, SourceKind.DIRECTORY);
    }
    return inJar || isArchive(path)
        ? new Source(path, SourceKind.JAR)
        : new Source(inner, SourceKind.URL);
  }

  /** The path that a file URL names, which may be relative. */
  public static String pathOf(String fileUrl) {
    return decoded(withoutPrefix(withoutPrefix(fileUrl, "file:"), "//"));
  }

  private static boolean isNested(String path) {
    for (int at = path.indexOf("!/"); at >= 0; at = path.indexOf("!/", at + 1)) {
      if (isArchive(path.substring(0, at))) {
        return true;
      }
    }
    return false;
  }

  /** A jar may have any name. Only one with an unusual name is opened to find out. */
  private static boolean isArchive(String path) {
    String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    if (List.of("jar", "zip", "war", "ear").contains(extension)) {
      return true;
    }
    try {
      File file = new File(path);
      if (!file.isFile()) { // Opening a pipe would block.
        return false;
      }
      new ZipFile(file).close();
      return true;
    } catch (IOException | SecurityException | IllegalArgumentException noJar) {
      return false;
    }
  }

  private static String decoded(String path) {
    try {
      return path.contains("%")
          ? URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8)
          : path;
    } catch (IllegalArgumentException neverEncoded) {
      return path;
    }
  }

  private static String withoutPrefix(String text, String prefix) {
    return text.startsWith(prefix) ? text.substring(prefix.length()) : text;
  }
}
