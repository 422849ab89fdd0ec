package clagent;

import clagent.count.Tally;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.atomic.AtomicBoolean;

/** The agent's only output. It avoids System.err, which the program may replace or hold locked. */
public final class Stderr {
  private static final FileOutputStream STREAM = new FileOutputStream(FileDescriptor.err);
  private static final Charset CHARSET = Charset.forName(System.getProperty("native.encoding"));
  private static final AtomicBoolean FAULT_SAID = new AtomicBoolean();

  private Stderr() {}

  /** Writes the lines in one piece, each marked as ours. */
  public static void say(String... lines) {
    StringBuilder text = new StringBuilder();
    for (String line : lines) {
      text.append("[cl-agent] ").append(printable(line)).append(System.lineSeparator());
    }
    try {
      STREAM.write(text.toString().getBytes(CHARSET));
    } catch (IOException closed) {
      // There is nowhere else to say it.
    }
  }

  /** Counts a fault of the agent's own, and says the first. */
  public static void fault(Throwable fault) {
    Tally.AGENT_ERRORS.increment();
    if (FAULT_SAID.compareAndSet(false, true)) {
      say("some trace data was lost to " + fault + "; further faults are only counted");
    }
  }

  /** Escapes what a terminal would act on: names and messages are the user's text. */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
      if (Character.isISOControl(c) || reorders) {
        safe.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }
}
