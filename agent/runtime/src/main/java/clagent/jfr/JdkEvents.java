package clagent.jfr;

import java.util.HashMap;
import java.util.Map;

/**
 * The JDK's events that our recording takes, all without stacks. Never one of JFR's stock profiles:
 * they record the environment, the system properties and the command line. The resource
 * cl-agent.jfc lists the same.
 */
final class JdkEvents {
  private JdkEvents() {}

  static Map<String, String> settings(Budget.Detail detail) {
    Map<String, String> settings = new HashMap<>();
    if (detail != Budget.Detail.COUNTS) {
      // Mission Control's class loading page reads only these.
      enable(settings, "jdk.ClassLoad", "threshold", "0 ms");
      enable(settings, "jdk.ClassUnload", "threshold", "0 ms");
      enable(settings, "jdk.ClassLoadingStatistics", "period", "everyChunk");
      enable(settings, "jdk.ClassLoaderStatistics", "period", "endChunk");
      // Where no class was unloaded, its leak rule runs only if this says that one would show.
      settings.put("jdk.ActiveSetting#enabled", "true");
      // The JVM takes a loader's lock before any hook runs.
      enable(settings, "jdk.JavaMonitorEnter", "threshold", "10 ms");
      // A loader has leaked only if it outlived a full collection; only this names the collector.
      enable(settings, "jdk.GarbageCollection", "threshold", "0 ms");
    }
    return settings;
  }

  private static void enable(Map<String, String> settings, String event, String key, String value) {
    settings.put(event + "#enabled", "true");
    settings.put(event + "#stackTrace", "false");
    settings.put(event + "#" + key, value);
  }
}
