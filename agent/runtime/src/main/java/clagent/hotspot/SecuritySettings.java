package clagent.hotspot;

import clagent.Stderr;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/**
 * Keeps the agent's start from settling java.security.properties, which programs set in main. Two
 * parts of the JDK ask for a security property as they start, but prefer a system property of the
 * same name. Here they find the value of the JDK's own file in one, which is gone before main.
 */
public final class SecuritySettings {
  private static final String IN_EXCEPTIONS = "jdk.includeInExceptions";

  private SecuritySettings() {}

  /** Before JDK 24, even a JFR listener runs privileged blocks that involve file permissions. */
  public static void spareFromJfr() {
    if (Runtime.version().feature() < 24) {
      start(
          "sun.security.util.FilePermCompat", "jdk.io.permissionsUseCanonicalPath", IN_EXCEPTIONS);
    }
  }

  /** From JDK 25 on, InetAddress starts by asking which names its exceptions may hold. */
  public static void spareFromNetwork() {
    start("jdk.internal.util.Exceptions", IN_EXCEPTIONS);
  }

  private static void start(String part, String... keys) {
    Class<?> type = Access.jdkClass(part);
    if (type == null
        || Classes.isInitialized(Security.class)
        || System.getProperty("java.security.properties") != null) {
      return;
    }
    List<String> lent = new ArrayList<>();
    File file = new File(System.getProperty("java.home"), "conf/security/java.security");
    try (InputStream in = new FileInputStream(file)) {
      Properties ofJdk = new Properties();
      ofJdk.load(in);
      if (ofJdk.containsKey("include")) {
        return; // An included file may give another value, and only the JDK knows how to find it.
      }
      for (String key : keys) {
        if (System.getProperty(key) == null) {
          lent.add(key);
          System.setProperty(key, ofJdk.getProperty(key, "false"));
        }
      }
      Classes.initialize(type);
      if (part.endsWith(".Exceptions")) {
        Access.method(type, "setup").invoke(null);
      }
    } catch (IOException | ReflectiveOperationException | LinkageError changed) {
      Stderr.say(
          "on this JVM, give java.security.properties on the command line (" + changed + ")");
    } finally {
      for (String key : lent) {
        System.clearProperty(key);
      }
    }
  }
}
