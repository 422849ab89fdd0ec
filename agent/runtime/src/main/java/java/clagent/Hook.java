package java.clagent;

import org.jspecify.annotations.Nullable;

/**
 * One open call of a woven method. The woven code guards each call into this class, so nothing
 * thrown here reaches the program, not even a StackOverflowError from the call itself.
 */
public abstract class Hook {
  private static @Nullable Handler handler;

  /** Set by the woven code too, where it had no stack left to call {@link #exit}. */
  public boolean over;

  /** The agent, as seen from the bootstrap loader. */
  public interface Handler {
    /** Whether the call needs no tracing. Small, as it is inlined into reflective construction. */
    boolean skips(int point, @Nullable Object subject);

    @Nullable Hook enter(int point, @Nullable Object subject, @Nullable Object detail, int number);

    /** Whether the only static initializer that serialization would find is one that we added. */
    boolean addedInitializer(Class<?> type);

    void fault(Throwable fault);
  }

  /**
   * Ends this call with what the method returned or threw. It may return a JFR event, which is
   * committed from here so that its stack has one frame of ours.
   */
  protected abstract @Nullable Object end(@Nullable Object result, @Nullable Throwable thrown);

  /** Called last, once the event is committed. */
  protected void leave() {}

  public static void install(Handler given) {
    if (handler == null) {
      handler = given;
    }
  }

  public static boolean isInstalled() {
    return handler != null;
  }

  public static @Nullable Hook enter(
      int point, @Nullable Object subject, @Nullable Object detail, int number) {
    return handler == null || handler.skips(point, subject)
        ? null
        : handler.enter(point, subject, detail, number);
  }

  public static void exit(
      @Nullable Hook call, @Nullable Object result, @Nullable Throwable thrown) {
    if (call == null || call.over || handler == null) {
      return;
    }
    try {
      Object event = call.end(result, thrown);
      if (event != null) {
        ((jdk.jfr.Event) event).commit();
      }
    } catch (Throwable fault) {
      handler.fault(fault);
    }
    call.over = true;
    call.leave();
  }

  /** Answers the JVM's request for this class, so that no loader sees a name it would not have. */
  public static @Nullable Class<?> own(@Nullable String name) {
    return "java.clagent.Hook".equals(name) ? Hook.class : null;
  }

  public static boolean declaresInitializer(boolean hasInitializer, Class<?> type) {
    return hasInitializer && (handler == null || !handler.addedInitializer(type));
  }
}
