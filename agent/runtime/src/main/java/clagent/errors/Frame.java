package clagent.errors;

import clagent.classes.Jdk;
import clagent.classes.KnownLoader;
import clagent.format.Places;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One frame of an error's stack. It holds neither class nor loader.
 *
 * @param source null for the JDK's own code, and where the class is not known
 */
record Frame(
    StackTraceElement element,
    String descriptor,
    int bytecodeIndex,
    @Nullable KnownLoader loader,
    @Nullable String source,
    Role role) {

  /** A frame of a stack that has been unwound, of which only the names are left. */
  static Frame unwound(StackTraceElement element) {
    boolean ofJdk = element.getModuleName() != null && Jdk.hasPackageOf(element.getClassName());
    boolean loads =
        element.getMethodName().startsWith("loadClass")
            || element.getMethodName().equals("findClass");
    return new Frame(
        element, "", -1, null, null, ofJdk ? Role.JDK : loads ? Role.LOADER : Role.APPLICATION);
  }

  /** The index of the code that met the error; -1 where only the JDK's is on the stack. */
  static int siteIn(List<Frame> frames) {
    int loader = -1;
    for (int i = 0; i < frames.size(); i++) {
      if (frames.get(i).role == Role.APPLICATION) {
        return i;
      } else if (loader < 0 && frames.get(i).role == Role.LOADER) {
        loader = i;
      }
    }
    return loader;
  }

  String className() {
    return element.getClassName();
  }

  String method() {
    return element.getMethodName();
  }

  boolean is(String className, String method) {
    return className().equals(className) && method().equals(method);
  }

  String place() {
    return Places.of(element);
  }

  /** Whether the two come from one jar, or from jars of one project, which share two packages. */
  boolean sharesLibraryWith(Frame other) {
    if (role == Role.JDK || other.role == Role.JDK) {
      return role == other.role;
    }
    int second = className().indexOf('.', className().indexOf('.') + 1);
    return Objects.equals(source, other.source)
        || (second > 0 && className().regionMatches(0, other.className(), 0, second + 1));
  }
}
