package clagent.trace;

import clagent.classes.Jdk;
import clagent.format.Places;
import clagent.format.Secrets;
import clagent.hotspot.ThrowableFields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns an exception into text, calling none of its methods unless they are the JDK's. */
final class FailureText {
  private static final int MAX_CAUSES = 32;
  private static final int MAX_MESSAGE = 4096;

  private FailureText() {}

  /** Each exception of the cause chain, as a stack trace would head it. */
  static @Nullable String chain(@Nullable Throwable thrown) {
    if (thrown == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (Throwable link : links(thrown)) {
      text.append(text.length() == 0 ? "" : "\nCaused by: ").append(link.getClass().getName());
      String message = isOfBase(link) ? link.getMessage() : ThrowableFields.messageOf(link);
      if (message != null) {
        String safe = Secrets.removeFrom(message);
        text.append(": ").append(safe, 0, Math.min(safe.length(), MAX_MESSAGE));
      }
    }
    return text.toString();
  }

  /** The innermost application code that the root cause passed through. */
  static @Nullable String origin(@Nullable Throwable thrown) {
    if (thrown == null) {
      return null;
    }
    List<Throwable> links = links(thrown);
    for (StackTraceElement frame : ThrowableFields.stackOf(links.get(links.size() - 1))) {
      if (frame.getModuleName() == null || !Jdk.hasPackageOf(frame.getClassName())) {
        return Places.of(frame);
      }
    }
    return null;
  }

  static List<Throwable> links(Throwable thrown) {
    List<Throwable> links = new ArrayList<>();
    for (Throwable link = thrown; link != null && links.size() < MAX_CAUSES; ) {
      links.add(link);
      link = isOfBase(link) ? link.getCause() : ThrowableFields.causeOf(link);
    }
    return links;
  }

  private static boolean isOfBase(Throwable thrown) {
    return thrown.getClass().getModule() == Object.class.getModule();
  }
}
