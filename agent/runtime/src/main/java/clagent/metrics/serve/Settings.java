package clagent.metrics.serve;

import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * What the endpoint's libraries see in place of the system properties, the environment and the
 * class path. Insulation sends their calls here, so each method has its JDK namesake's signature.
 */
public final class Settings {
  private static final Properties PROPERTIES = new Properties();

  static {
    // Seconds. A stalled client holds a thread until then.
    setProperty("sun.net.httpserver.maxReqTime", "10");
    setProperty("sun.net.httpserver.maxRspTime", "10");
    // The file descriptors are the program's.
    setProperty("jdk.httpserver.maxConnections", "128");
    // Otherwise the body waits 40 ms for the client to acknowledge the headers.
    setProperty("sun.net.httpserver.nodelay", "true");
  }

  private Settings() {}

  public static Properties getProperties() {
    return PROPERTIES;
  }

  public static @Nullable String getProperty(String key) {
    return PROPERTIES.getProperty(key);
  }

  public static String getProperty(String key, String fallback) {
    return PROPERTIES.getProperty(key, fallback);
  }

  public static @Nullable String setProperty(String key, String value) {
    return (String) PROPERTIES.setProperty(key, value);
  }

  public static boolean getBoolean(String key) {
    return Boolean.parseBoolean(getProperty(key));
  }

  public static Integer getInteger(String key, int fallback) {
    return Integer.valueOf(getProperty(key, Integer.toString(fallback)));
  }

  public static Long getLong(String key, long fallback) {
    return Long.valueOf(getProperty(key, Long.toString(fallback)));
  }

  public static Map<String, String> getenv() {
    return Map.of();
  }

  public static @Nullable String getenv(String name) {
    return null;
  }

  /** Where the JDK's server looks for another provider. */
  public static ClassLoader getSystemClassLoader() {
    return Settings.class.getClassLoader();
  }
}
