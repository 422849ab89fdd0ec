package clagent.analysis;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.zip.ZipException;

/** Nothing can be read from an input; the message is one line for the user. */
public final class BadRecordingException extends Exception {
  private static final long serialVersionUID = 1;

  private final String input;
  private final String reason;

  public BadRecordingException(String input, String reason) {
    super(input + ": " + reason);
    this.input = input;
    this.reason = reason;
  }

  public BadRecordingException(String input, IOException fault) {
    this(input, describe(fault));
  }

  String input() {
    return input;
  }

  public String reason() {
    return reason;
  }

  private static String describe(IOException fault) {
    if (fault instanceof AccessDeniedException denied) {
      return "no permission for " + denied.getFile();
    }
    return fault instanceof ZipException || fault instanceof EOFException
        ? "the archive is cut short or damaged (" + fault.getMessage() + ")"
        : "cannot be read: " + fault;
  }
}
