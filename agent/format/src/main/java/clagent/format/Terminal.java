package clagent.format;

/** Text on its way to a terminal. */
public final class Terminal {
  private Terminal() {}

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
