package clagent.live;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The agent's classes need metaspace, and must not be what uses up the last of a JVM's. */
final class MetaspaceRoom {
  /** For the agent's own classes and those of the JDK that it uses. */
  private static final long FIXED_BYTES = 16 << 20;

  /** The classes that are woven are there twice for a while: at most one part in so many. */
  private static final int WOVEN_SHARE = 10;

  private static final Pattern LIMIT = Pattern.compile("MaxMetaspaceSize: +(\\d{1,18}) bytes");
  private static final Pattern COMMITTED =
      Pattern.compile("(\\d{1,18}) bytes \\([^)]*\\) committed");

  private MetaspaceRoom() {}

  static void require(LiveJvm jvm) throws BadRecordingException {
    String text = jvm.metaspace();
    Matcher limit = LIMIT.matcher(text);
    if (!limit.find()) {
      return;
    }
    // The text has parts and their sum.
    long committed =
        COMMITTED
            .matcher(text)
            .results()
            .mapToLong(n -> Long.parseLong(n.group(1)))
            .max()
            .orElse(0);
    long left = Math.max(0, Long.parseLong(limit.group(1)) - committed);
    long needed = FIXED_BYTES + committed / WOVEN_SHARE;
    if (left < needed) {
      throw jvm.refusal(
          "%s of its MaxMetaspaceSize is left, and the agent may need %s; report --heap %d needs none, and names what holds its loaders"
              .formatted(Words.bytes(left), Words.bytes(needed), jvm.pid));
    }
  }
}
