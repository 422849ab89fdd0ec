package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.classes.Source;
import org.jspecify.annotations.Nullable;

/** Where a class is, as far as that is known. */
record Origin(String className, @Nullable KnownLoader loader, @Nullable String source) {
  boolean isOfJdk() {
    return source != null && source.startsWith("jrt:/");
  }

  /** For a sentence: the jar's name, the directory, or else the loader. */
  String jar() {
    if (source == null || source.equals(Source.GENERATED.text())) {
      return loader == null ? "an unknown source" : "loader " + loader.name;
    }
    return isOfJdk() ? "Java " + Runtime.version().feature() : shorten(source);
  }

  static String shorten(String source) {
    return source.endsWith("/") ? source : source.substring(source.lastIndexOf('/') + 1);
  }
}
