package clagent.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Java releases behind the class-file versions of an UnsupportedClassVersionError. */
public record JavaReleases(int compiledFor, boolean preview, int running) {
  private static final Pattern VERSIONS =
      Pattern.compile(
          "\\(class file version (\\d{1,5})\\.(\\d+)\\)(?:.* (?:up to|class file version) (\\d{1,5})\\.)?");

  /** JVMS 4.1: from Java 5 on, a major version is the release's number plus this. */
  private static final int OFFSET = 44;

  /** Null for any other message. */
  public static @Nullable JavaReleases in(String message) {
    Matcher found = VERSIONS.matcher(message);
    if (!found.find()) {
      return null;
    }
    int compiledFor = Integer.parseInt(found.group(1)) - OFFSET;
    return new JavaReleases(
        compiledFor,
        found.group(2).equals("65535"),
        found.group(3) == null ? compiledFor : Integer.parseInt(found.group(3)) - OFFSET);
  }

  public String describe() {
    return (preview ? "compiled with the preview features of Java " : "compiled for Java ")
        + compiledFor
        + (running == compiledFor ? "" : ", and this is Java " + running);
  }
}
