package clagent.errors;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells, from its message, a cast that failed only because one name has two classes. */
public final class Casts {
  private static final String TO = " cannot be cast to class ";
  private static final String IS_IN = " is in ";
  private static final String BY_REFLECTION = "Cannot cast ";

  private Casts() {}

  /** The class that was cast to; null for any other failed cast. */
  public static @Nullable String targetOf(String message, Loaders loaders) {
    if (message.startsWith(BY_REFLECTION)) {
      int to = message.indexOf(" to ");
      String target = message.substring(to + " to ".length());
      return to > 0 && target.equals(message.substring(BY_REFLECTION.length(), to)) ? target : null;
    }
    int to = message.indexOf(TO);
    int open = message.indexOf(" (", to + 1);
    int second = message.indexOf("; ", open + 1); // Only classes of two modules are told apart.
    if (!message.startsWith("class ") || to < 0 || open < 0 || second < 0) {
      return null;
    }
    String actual = message.substring("class ".length(), to);
    String target = message.substring(to + TO.length(), open);
    if (actual.equals(target)) {
      return target.startsWith("[")
          ? target.substring(target.indexOf('L') + 1, target.length() - 1)
          : target;
    } else if (Jdk.hasPackageOf(actual) || Jdk.hasPackageOf(target)) {
      return null;
    }
    Class<?> type = classOfObject(message, loaders);
    return type != null && supertypeNamed(target, type) != null ? target : null;
  }

  /** The class that a violated loader constraint is about. */
  static @Nullable String constrainedIn(String message) {
    for (String before :
        List.of(
            " objects for the type ",
            " objects for type ",
            " wants to load class ",
            " wants to load interface ",
            " wants to load abstract class ")) {
      int from = message.indexOf(before) + before.length();
      int to = message.indexOf(' ', from);
      if (from >= before.length() && to > from) {
        return message
            .substring(from, message.charAt(to - 1) == '.' ? to - 1 : to)
            .replace('/', '.');
      }
    }
    return null;
  }

  /** The class of the object that was cast; null where the message does not lead to it. */
  static @Nullable Class<?> classOfObject(String message, Loaders loaders) {
    int open = message.indexOf(" (");
    int isIn = message.indexOf(IS_IN, open + 1);
    int second = message.indexOf("; ", isIn + 1);
    if (open < 0 || isIn < 0 || second < 0) {
      return null;
    }
    String name = message.substring(open + " (".length(), isIn);
    int lambda = name.indexOf("$$Lambda");
    KnownLoader loader = loaderIn(message.substring(isIn, second), loaders);
    Namespace namespace = loader == null || lambda >= 0 ? null : loaders.open(loader);
    KnownClass known = namespace == null ? null : namespace.classes.get(name);
    return known == null ? null : known.type();
  }

  static @Nullable Class<?> supertypeNamed(String name, @Nullable Class<?> type) {
    if (type == null || type.getName().equals(name)) {
      return type;
    }
    for (Class<?> implemented : type.getInterfaces()) {
      Class<?> found = supertypeNamed(name, implemented);
      if (found != null) {
        return found;
      }
    }
    return supertypeNamed(name, type.getSuperclass());
  }

  /** The loader that the JVM describes at the end of this text: 'app', or 'plugin' @1b6d3586. */
  static @Nullable KnownLoader loaderIn(String text, Loaders loaders) {
    String hash = text.substring(text.lastIndexOf('@') + 1);
    for (KnownLoader loader : loaders.live()) {
      if (loader.isBuiltIn()
          ? text.endsWith("'" + loader.name + "'")
          : hash.equals(Integer.toHexString(loader.identityHash))) {
        return loader;
      }
    }
    return null;
  }
}
