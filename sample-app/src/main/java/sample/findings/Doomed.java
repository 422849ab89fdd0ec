package sample.findings;

import static sample.Narrator.say;

import java.util.concurrent.Callable;

/** Runs code on a thread that dies of its error, as a request's or a job's thread does. */
final class Doomed {
  private Doomed() {}

  static void run(String threadName, Callable<?> work) throws InterruptedException {
    Thread thread =
        new Thread(
            () -> {
              try {
                say("got " + work.call());
              } catch (RuntimeException e) {
                throw e;
              } catch (Exception e) {
                throw new IllegalStateException(e);
              }
            },
            threadName);
    thread.setUncaughtExceptionHandler(
        (dying, error) -> say(threadName + " died of " + error.getClass().getSimpleName()));
    thread.start();
    thread.join();
  }

  /** A loose class does its work in toString, which needs no interface. */
  static String use(ClassLoader loader, String className) throws ReflectiveOperationException {
    return loader.loadClass(className).getConstructor().newInstance().toString();
  }
}
