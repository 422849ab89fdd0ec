package clagent;

import clagent.format.Secrets;
import clagent.format.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The agent's only output. It avoids System.err, which the program may replace or hold locked. */
public final class Stderr {
  private static final FileOutputStream STREAM = new FileOutputStream(FileDescriptor.err);
  private static final Charset CHARSET = Charset.forName(System.getProperty("native.encoding"));
  private static final AtomicBoolean FAULT_SAID = new AtomicBoolean();

  private static final AtomicLong FAULTS = new AtomicLong();
  private static volatile @Nullable Class<?> firstFault;
  private static volatile @Nullable List<String> diverted;

  private Stderr() {}

  /** Writes the lines in one piece, each marked as ours. */
  public static void say(String... lines) {
    List<String> elsewhere = diverted;
    if (elsewhere == null) {
      alert(lines);
      return;
    }
    for (String line : lines) {
      elsewhere.add(Secrets.removeFrom(line));
    }
  }

  /** The same for news of the program, which belongs in its own log even while attaching. */
  public static void alert(String... lines) {
    write(marked(lines));
  }

  /** Until it is given null, what is said is for the command that attaches the agent. */
  public static void divertTo(@Nullable List<String> lines) {
    diverted = lines;
  }

  private static byte[] marked(String... lines) {
    StringBuilder text = new StringBuilder();
    for (String line : lines) {
      text.append("[cl-agent] ")
          .append(Terminal.printable(Secrets.removeFrom(line)))
          .append(System.lineSeparator());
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
      FAULTS.incrementAndGet();
      if (!(fault instanceof VirtualMachineError)) {
        sayFault(fault.toString());
      }
    } catch (VirtualMachineError | LinkageError noRoom) {
      // With metaspace full, linking fails too. The agent's thread says it later.
    }
  }

  public static long faults() {
    return FAULTS.get();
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
}
