package clagent.format;

import org.jspecify.annotations.Nullable;

/** Scans text for secrets. Character's own tests would load Unicode tables inside a hook. */
final class Ascii {
  static final String MASK = "***";
  static final String DIGITS = "0123456789";
  static final String SPACES = " \t\r\n\0";

  private Ascii() {}

  /** NUL outside the text, which counts as a space. */
  static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : '\0';
  }

  static boolean isOneOf(String text, int index, String chars) {
    return chars.indexOf(at(text, index)) >= 0;
  }

  static boolean isUpper(char c) {
    return c >= 'A' && c <= 'Z';
  }

  static boolean isLower(char c) {
    return c >= 'a' && c <= 'z';
  }

  static boolean isLetter(char c) {
    return isLower(c) || isUpper(c);
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Whether it can be part of a host's or a setting's name. */
  static boolean isName(char c) {
    return isLetter(c) || isDigit(c) || c == '.' || c == '_' || c == '-';
  }

  static char lower(char c) {
    return isUpper(c) ? (char) (c + 'a' - 'A') : c;
  }

  static int nameStart(String text, int end) {
    int start = end;
    while (isName(at(text, start - 1))) {
      start--;
    }
    return start;
  }

  static int nameEnd(String text, int start) {
    int end = start;
    while (isName(at(text, end))) {
      end++;
    }
    return end;
  }

  /** The first index in the range that holds one of the characters, or else the range's end. */
  static int find(String text, int from, int to, String chars) {
    int index = from;
    while (index < to && !isOneOf(text, index, chars)) {
      index++;
    }
    return index;
  }

  /** The first index from here that holds none of the characters. */
  static int skip(String text, int from, String chars) {
    int index = from;
    while (index < text.length() && isOneOf(text, index, chars)) {
      index++;
    }
    return index;
  }

  /** Where the range ends without the punctuation that belongs to the sentence around it. */
  static int beforeClosers(String text, int from, int to) {
    int end = to;
    while (end > from && isOneOf(text, end - 1, ",;)]}>\"'")) {
      end--;
    }
    return end;
  }

  /** Ignores the text's letter case; the word is in lower case. */
  static boolean has(String text, int start, String word) {
    for (int i = 0; i < word.length(); i++) {
      if (lower(at(text, start + i)) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  static boolean isAnyOf(String text, int start, int end, String[] words) {
    for (String word : words) {
      if (word.length() == end - start && has(text, start, word)) {
        return true;
      }
    }
    return false;
  }

  /** Appends a piece to a copy, which the first piece starts. */
  static StringBuilder copy(@Nullable StringBuilder copy, String text, int from, int to) {
    return (copy == null ? new StringBuilder(text.length()) : copy).append(text, from, to);
  }

  static String finish(@Nullable StringBuilder copy, String text, int from) {
    return copy == null ? text : copy.append(text, from, text.length()).toString();
  }
}
