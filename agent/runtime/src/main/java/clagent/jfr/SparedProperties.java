package clagent.jfr;

import clagent.classes.Fields;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.Security;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import jdk.internal.loader.BootLoader;
import jdk.internal.misc.Unsafe;

/**
 * The JDK reads some system properties once, at first need, and programs set them first thing in
 * main. This keeps JFR's start from being that first need.
 */
public final class SparedProperties {
  private static final String ZONE = "user.timezone";

  private SparedProperties() {}

  /**
   * For java.security.properties. Before JDK 24, JFR's privileged blocks ask for two security
   * properties, and a system property of the same name answers without the security files.
   */
  public static void spareSecurity() {
    if (Runtime.version().feature() >= 24
        || Fields.isInitialized(Security.class)
        || System.getProperty("java.security.properties") != null) {
      return;
    }
    Properties ofJdk = new Properties();
    File file = new File(System.getProperty("java.home"), "conf/security/java.security");
    try (InputStream in = new FileInputStream(file)) {
      ofJdk.load(in);
    } catch (IOException unreadable) {
      return; // What to make of that is up to the JDK.
    }
    List<String> lent = new ArrayList<>();
    for (String key : List.of("jdk.io.permissionsUseCanonicalPath", "jdk.includeInExceptions")) {
      if (System.getProperty(key) == null) {
        System.setProperty(key, ofJdk.getProperty(key, "false"));
        lent.add(key);
      }
    }
    Unsafe.getUnsafe()
        .ensureClassInitialized(BootLoader.loadClassOrNull("sun.security.util.FilePermCompat"));
    for (String key : lent) {
      System.clearProperty(key);
    }
  }

  /**
   * For user.timezone and the providers of zone rules. JFR names its files by the local time, for
   * which today's offset will do. Returns what undoes this.
   */
  static Runnable lendZone() {
    String given = System.getProperty(ZONE);
    TimeZone chosen = Fields.staticOf(TimeZone.class, "defaultTimeZone", TimeZone.class);
    int offset = TimeZone.getDefault().getOffset(System.currentTimeMillis());
    TimeZone.setDefault(
        new SimpleTimeZone(offset, ZoneOffset.ofTotalSeconds(offset / 1000).getId()));
    return new Runnable() {
      @Override
      public void run() {
        if (given == null) {
          System.clearProperty(ZONE);
        } else {
          System.setProperty(ZONE, given);
        }
        TimeZone.setDefault(chosen); // Null, unless an earlier agent has settled it.
      }
    };
  }
}
