package clagent.classes;

import clagent.format.Glob;
import java.util.ArrayList;
import java.util.List;

/** The classes whose initializers are traced: the include and exclude options. */
public final class Scope {
  /** So that com.* or *Impl does not drag the JDK in unasked. */
  private static final List<String> JDK_PREFIXES =
      List.of("java", "jdk", "sun", "com.sun", "org.w3c", "org.xml", "org.ietf");

  private final List<Glob> include;
  private final List<Glob> exclude;
  private final List<Glob> includeJdk = new ArrayList<>();

  public Scope(List<Glob> include, List<Glob> exclude) {
    this.include = include;
    this.exclude = exclude;
    for (Glob glob : include) {
      for (String prefix : JDK_PREFIXES) {
        if (glob.prefix().startsWith(prefix) && Jdk.hasPackageUnder(glob.prefix())) {
          includeJdk.add(glob);
        }
      }
    }
  }

  public boolean namesJdk() {
    return !includeJdk.isEmpty();
  }

  public boolean covers(String className, boolean ofJdk) {
    boolean included =
        ofJdk ? matches(includeJdk, className) : include.isEmpty() || matches(include, className);
    return included && !matches(exclude, className);
  }

  private static boolean matches(List<Glob> globs, String className) {
    for (int i = 0; i < globs.size(); i++) {
      if (globs.get(i).matches(className)) {
        return true;
      }
    }
    return false;
  }
}
