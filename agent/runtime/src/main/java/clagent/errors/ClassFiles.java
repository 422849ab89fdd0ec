package clagent.errors;

import clagent.jars.Contents;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads class files again from where they were loaded, past the loaders. For one thread. */
final class ClassFiles {
  private static final int MAX_OPEN = 16;

  /** A jar may be replaced, so its directory is trusted only this long. */
  private static final long FRESH_NANOS = 1_000_000_000;

  private final Map<String, Optional<Contents>> open = new HashMap<>();
  private long opened;

  @Nullable Contents open(String source) {
    if (open.size() >= MAX_OPEN || System.nanoTime() - opened > FRESH_NANOS) {
      open.clear();
      opened = System.nanoTime();
    }
    Optional<Contents> contents = open.get(source);
    if (contents == null) {
      contents = Optional.ofNullable(Contents.of(source));
      open.put(source, contents);
    }
    return contents.orElse(null);
  }

  static String pathOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  /** The code that a frame is running; null where its class file cannot be had. */
  @Nullable MethodCode codeOf(Frame frame) {
    String source = frame.source();
    byte[] bytes =
        frame.role() == Role.JDK
            ? ofJdk(frame.element().getModuleName(), frame.className())
            : source == null ? null : read(source, frame.className());
    MethodCode code = bytes == null ? null : MethodCode.of(bytes, frame);
    Contents contents = code != null || source == null ? null : open(source);
    if (contents != null) { // In a folder for one Java release, or one that only its loader knows.
      for (String path : contents.paths()) {
        bytes =
            code == null && path.contains("/" + pathOf(frame.className()))
                ? contents.read(path)
                : null;
        code = bytes == null ? code : MethodCode.of(bytes, frame);
      }
    }
    return code;
  }

  byte @Nullable [] read(String source, String className) {
    if (source.startsWith("jrt:/")) {
      return ofJdk(source.substring("jrt:/".length()), className);
    }
    Contents contents = open(source);
    return contents == null ? null : contents.read(pathOf(className));
  }

  private static byte @Nullable [] ofJdk(@Nullable String module, String className) {
    ModuleReference found =
        module == null ? null : ModuleFinder.ofSystem().find(module).orElse(null);
    if (found == null) {
      return null;
    }
    try (ModuleReader reader = found.open();
        InputStream in = reader.open(pathOf(className)).orElse(null)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException unreadable) {
      return null;
    }
  }
}
