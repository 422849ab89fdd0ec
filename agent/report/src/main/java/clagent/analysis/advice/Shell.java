package clagent.analysis.advice;

/** Words for a command that a user will paste. */
final class Shell {
  private Shell() {}

  static String quoted(String word) {
    return word.matches("[\\w./:=@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
