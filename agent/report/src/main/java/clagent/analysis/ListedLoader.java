package clagent.analysis;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A loader as the diagnostic commands of a running JVM list it. It may be garbage already. */
public final class ListedLoader {
  /** The name that it was given, or else its class. */
  public final String name;

  public final String className;
  public final @Nullable ListedLoader parent;
  public final List<ListedLoader> children = new ArrayList<>();

  /** The names of those that it defined, less arrays; empty where they were not asked for. */
  public final Set<String> classNames = new LinkedHashSet<>();

  public long classes;
  public long metaspaceBytes;

  public ListedLoader(String name, String className, @Nullable ListedLoader parent) {
    this.name = name;
    this.className = className;
    this.parent = parent;
  }

  /** What like loaders share. */
  public List<String> likeness() {
    return List.of(className, family());
  }

  /** Its name with a star for what differs among like loaders. */
  public String family() {
    return name.equals(className)
        ? Names.simple(name)
        : Names.stem(name.replaceAll("@\\p{XDigit}+\\b", ""));
  }

  @Override
  public String toString() {
    return name.equals(className) ? Names.simple(name) : name;
  }
}
