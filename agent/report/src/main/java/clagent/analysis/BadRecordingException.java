package clagent.analysis;

import java.nio.file.Path;

/** Nothing can be read from a recording; the message is one line for the user. */
public final class BadRecordingException extends Exception {
  private static final long serialVersionUID = 1;

  BadRecordingException(Path recording, String reason) {
    super(recording + ": " + reason);
  }
}
