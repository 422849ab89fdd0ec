package clagent;

import clagent.count.Tally;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The agent's only output. It avoids System.err, which the program may replace or hold locked. */
public final class Stderr {
  private static final FileOutputStream STREAM = new FileOutputStream(FileDescriptor.err);
  private static final Charset CHARSET = Charset.forName(System.getProperty("native.encoding"));
  private static final AtomicBoolean FAULT_SAID = new AtomicBoolean();

  private static volatile @Nullable Class<?> firstFault;

  private Stderr() {}

  /** Writes the lines in one piece, each marked as ours. */
  public static void say(String... lines) {
    write(marked(lines));
  }

  private static byte[] marked(String... lines) {
    StringBuilder text = new StringBuilder();
    for (String line : lines) {
      text.append("[cl-agent] ").append(printable(line)).append(System.lineSeparator());
    }
    return text.toString().getBytes(CHARSET);
  }

  private static void write(byte[] text) {
    try {
      STREAM.write(text);
    } catch (IOException closed) {
      // There is nowhere else to say it.
    }
  }

  /** Counts a fault of the agent's own, and says the first. It never throws. */
  public static void fault(Throwable fault) {
    firstFault = firstFault == null ? fault.getClass() : firstFault;
    try {
      Tally.AGENT_ERRORS.increment();
      if (!(fault instanceof VirtualMachineError)) {
        sayFault(fault.toString());
      }
    } catch (VirtualMachineError noRoom) {
      // The agent's thread says it later, when there is stack and heap again.
    }
  }

  /** Says the first fault, if there was no room to say it when it struck. */
  public static void sayFault() {
    Class<?> kind = firstFault;
    if (kind != null) {
      sayFault(kind.getName());
    }
  }

  private static void sayFault(String fault) {
    if (!FAULT_SAID.get()) {
      byte[] line =
          marked("some trace data was lost to " + fault + "; further faults are only counted");
      if (FAULT_SAID.compareAndSet(false, true)) {
        write(line);
      }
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
