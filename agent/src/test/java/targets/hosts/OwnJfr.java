package targets.hosts;

import java.io.File;
import java.util.concurrent.Semaphore;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Name;
import jdk.jfr.consumer.RecordingStream;

/** A program with JFR events and recordings of its own. */
public final class OwnJfr {
  public static final String PRIVATE = "select card from customers";

  @Name("app.Query")
  static final class Query extends Event {
    String sql;
  }

  private OwnJfr() {}

  public static void main(String[] args) {
    switch (args[0]) {
      case "events" -> {
        Query query = new Query();
        query.sql = PRIVATE;
        query.commit();
        System.out.println(
            query.isEnabled()
                + " "
                + FlightRecorder.isInitialized()
                + " "
                + System.getProperty("jdk.jfr.repository"));
      }
      case "stream" -> {
        RecordingStream stream = new RecordingStream();
        Thread reader = new Thread(stream::start);
        Semaphore flowing = new Semaphore(0);
        stream.onFlush(flowing::release);
        reader.setDaemon(true);
        reader.start();
        flowing.acquireUninterruptibly();
        atExit(stream::awaitTermination);
      }
      default ->
          atExit(
              () -> {
                // JFR's own hook runs beside this one.
                while (!FlightRecorder.getFlightRecorder().getRecordings().isEmpty()
                    || new File(args[1]).length() == 0) {
                  Thread.sleep(20);
                }
                Thread.sleep(1500);
                Runtime.getRuntime().halt(0);
              });
    }
  }

  private interface Waiting {
    void run() throws InterruptedException;
  }

  private static void atExit(Waiting hook) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  try {
                    hook.run();
                    System.out.println("hook ended");
                  } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                  }
                }));
  }
}
