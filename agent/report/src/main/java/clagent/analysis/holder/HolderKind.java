package clagent.analysis.holder;

import java.util.List;

/** The usual ways to hold a loader, each with its fix. Of those that fit a path, the first wins. */
public enum HolderKind {
  AGENT(
      "cl-agent itself",
      "This is a fault in cl-agent, which must hold no loader: please report it, with this path.",
      "clagent."),
  LEAKED_LOADER(
      "another leaked loader",
      "Free the loader that holds this one first, or clear the marked reference in it."),
  JDBC_DRIVER(
      "a JDBC driver that is still registered",
      "Call DriverManager.deregisterDriver from the application's own code as it stops, or move the"
          + " driver's jar to a shared loader.",
      "java.sql.DriverManager.registeredDrivers"),
  SHUTDOWN_HOOK(
      "a shutdown hook",
      "Call Runtime.removeShutdownHook as the application stops, and do the hook's work then.",
      "java.lang.ApplicationShutdownHooks.hooks"),
  MBEAN(
      "an MBean that is still registered",
      "Call MBeanServer.unregisterMBean as the application stops.",
      "com.sun.jmx.mbeanserver.Repository.",
      "com.sun.jmx.mbeanserver.NamedObject."),
  LOG_HANDLER(
      "a log handler",
      "Remove the handler or appender from the shared logger as the application stops"
          + " (Logger.removeHandler), and close it.",
      "java.util.logging.Logger$ConfigurationData.handlers",
      "java.util.logging.Logger.handlers",
      "java.util.logging.Handler.",
      "ch.qos.logback.core.spi.AppenderAttachableImpl.",
      "org.apache.logging.log4j.core.config.AppenderControl."),
  SECURITY_PROVIDER(
      "a security provider",
      "Call Security.removeProvider as the application stops, or install the provider from a"
          + " shared loader.",
      "sun.security.jca.Provider",
      "javax.crypto.JceSecurity."),
  THREAD_LOCAL(
      "a ThreadLocal",
      "Call ThreadLocal.remove in a finally block, on the thread that set the value: that thread"
          + " outlives the application.",
      "java.lang.ThreadLocal$ThreadLocalMap$Entry.value"),
  TIMER(
      "a scheduled task",
      "As the application stops, call Timer.cancel or shutdownNow on the executor. If the timer is"
          + " shared, cancel the task and purge it.",
      "java.util.TaskQueue.",
      "java.util.concurrent.ScheduledThreadPoolExecutor$DelayedWorkQueue.",
      "java.util.concurrent.ScheduledThreadPoolExecutor$ScheduledFutureTask."),
  THREAD(
      "the application's own code",
      "Stop the thread as the application stops: interrupt and join it, or shut its executor down.",
      "java.util.concurrent.ThreadPoolExecutor.threadFactory",
      "java.util.concurrent.ForkJoinPool.factory"),
  CONTEXT_LOADER(
      "the context loader",
      "If the application started the thread, stop it as the application stops. If the thread is"
          + " shared, give it a long-lived loader with Thread.setContextClassLoader.",
      "java.lang.Thread.contextClassLoader"),
  INHERITED_CONTEXT(
      "the inherited access control context",
      "The thread was created while the application's code was on the stack. Stop it as the"
          + " application stops; if it is shared, create it beforehand or in doPrivileged.",
      "java.lang.Thread.inheritedAccessControlContext"),
  WEAK_MAP(
      "a weak map whose value holds its key",
      "The entry can never expire. Hold the value through a WeakReference, use a ClassValue, or"
          + " remove the entry as the application stops."),
  CACHE("a cache or registry", "Remove the entry as the application stops, or hold it weakly."),
  LOCAL_VARIABLE(
      "a local variable",
      "Let that method return, or move its use of the loader into a method that does."),
  OTHER("a reference", "Clear the marked reference as the application stops.");

  private final String noun;
  private final String fix;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it.
  private final List<String> marks;

  /** A path is of this kind where the full name of one of its fields starts with a mark. */
  HolderKind(String noun, String fix, String... marks) {
    this.noun = noun;
    this.fix = fix;
    this.marks = List.of(marks);
  }

  public String noun() {
    return noun;
  }

  public String fix() {
    return fix;
  }

  boolean isMarkedBy(String field) {
    return marks.stream().anyMatch(field::startsWith);
  }

  /** Whether one call ends every path of this kind. */
  boolean isRegistration() {
    return compareTo(JDBC_DRIVER) >= 0 && compareTo(SECURITY_PROVIDER) <= 0;
  }
}
