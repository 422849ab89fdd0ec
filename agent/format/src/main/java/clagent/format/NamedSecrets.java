package clagent.format;

import static clagent.format.Ascii.SPACES;
import static clagent.format.Ascii.at;
import static clagent.format.Ascii.find;
import static clagent.format.Ascii.has;
import static clagent.format.Ascii.isOneOf;
import static clagent.format.Ascii.nameEnd;
import static clagent.format.Ascii.skip;

/** Masks what follows a secret's name: in settings, JSON, XML, SQL, headers and command lines. */
final class NamedSecrets {
  private static final long NONE = -1;

  /** How far a value is read to see whether it is a path, a placeholder or an exception's name. */
  private static final int MAX_LOOK = 256;

  /** These say something about a secret, as in "using password: YES". */
  private static final String[] REMARKS = {
    "null",
    "true",
    "false",
    "yes",
    "no",
    "none",
    "not",
    "must",
    "cannot",
    "is",
    "the",
    "missing",
    "required",
    "empty",
    "expired",
    "invalid",
    "unknown",
    "file"
  };

  /** What parsers say before "token". */
  private static final String[] SYNTAX = {
    "unexpected", "expected", "unrecognized", "unknown", "illegal", "current", "next", "last"
  };

  private NamedSecrets() {}

  static String mask(String text) {
    StringBuilder safe = null;
    int copied = 0;
    int index = 0;
    while (index < text.length()) {
      char c = text.charAt(index);
      long secret =
          c == '=' || c == ':' || c == ' ' || c == '>'
              ? valueAfter(text, index)
              : c == 'J' ? webToken(text, index - 2) : NONE;
      int start = (int) (secret >> 32);
      int end = (int) secret;
      if (start < end && start >= copied) {
        if (end - start != Ascii.MASK.length() || !text.startsWith(Ascii.MASK, start)) {
          safe = Ascii.copy(safe, text, copied, start).append(Ascii.MASK);
          copied = end;
        }
        index = end;
      } else {
        index++;
      }
    }
    return Ascii.finish(safe, text, copied);
  }

  /** Two indexes in one value, since a record would be allocated. */
  private static long range(int start, int end) {
    return (long) start << 32 | end;
  }

  /** A JSON web token needs no name: its header always starts so. */
  private static long webToken(String text, int start) {
    if (!text.startsWith("eyJ", start) || Ascii.isName(at(text, start - 1))) {
      return NONE;
    }
    int end = nameEnd(text, start);
    return text.startsWith(".eyJ", find(text, start, end, ".")) ? range(start, end) : NONE;
  }

  private static long valueAfter(String text, int mark) {
    char sign = text.charAt(mark);
    int end = mark;
    if (sign == '=' || sign == ':') {
      while (isOneOf(text, end - 1, " \t\"'\\]")) {
        end--;
      }
    } else if (sign == ' ' && has(text, mark - 6, "bearer")) {
      int last = nameEnd(text, mark + 1);
      boolean word = last - mark < 7 || isWord(text, mark + 1) || has(text, mark + 1, "error=");
      return word ? NONE : unquoted(text, mark + 1, false);
    }
    SecretName kind = SecretName.endingAt(text, end);
    if (kind == null) {
      return NONE;
    }
    int name = Ascii.nameStart(text, end);
    int value = skip(text, mark + (text.startsWith("=>", mark) ? 2 : 1), " \t");
    if (kind == SecretName.PARAMETER) {
      return sign == '=' && isOneOf(text, name - 1, "?&") ? unquoted(text, mark + 1, false) : NONE;
    } else if (sign == '>') {
      return element(text, name, end);
    } else if (sign == ' ') {
      boolean flag = at(text, name) == '-' && isOneOf(text, name - 1, " \0");
      boolean sql = kind == SecretName.PASSWORD && isOneOf(text, value, "'\"");
      boolean word = isRemark(text, value) || isOneOf(text, value, "-=:");
      return sql || (flag && !word) ? value(text, value, kind, false) : NONE;
    }
    boolean plainColon = sign == ':' && !isOneOf(text, mark - 1, "\"'");
    boolean inProse = sign == ':' && at(text, name - 2) == ' ' && at(text, name - 1) == '\'';
    if (isHarmless(text, value)
        || (inProse && !isOneOf(text, value, "'\"") && isWord(text, value))
        || (plainColon && (isCode(text, name, end) || isProse(text, name, value, kind)))) {
      return NONE;
    }
    // In "password= user=me" the password is empty.
    boolean empty = sign == '=' && end == mark && value > mark + 1 && isSetting(text, value);
    return empty ? NONE : value(text, value, kind, at(text, name - 1) == ';');
  }

  /** The text of an XML element. Without its end tag it is a usage line's placeholder. */
  private static long element(String text, int name, int end) {
    if (at(text, name - 1) != '<') {
      return NONE;
    }
    int close = find(text, end, text.length(), "<");
    return at(text, close + 1) == '/' ? range(end + 1, close) : NONE;
  }

  /** A remark, a placeholder that nobody filled in, or the rest of a jar's path. */
  private static boolean isHarmless(String text, int value) {
    int end = wordEnd(text, value);
    return isRemark(text, value)
        || (has(text, value, "${") && find(text, value, end, ":}") == end - 1)
        || (has(text, value, "${") && nameEnd(text, value + 2) == end)
        || has(text, end - 4, ".jar")
        || has(text, end - 6, ".jar!/")
        || has(text, end - 8, "classes/");
  }

  private static boolean isRemark(String text, int value) {
    int end = value;
    while (Ascii.isLetter(at(text, end))) {
      end++;
    }
    return Ascii.isAnyOf(text, value, end, REMARKS)
        && (isOneOf(text, end, SPACES) || isOneOf(text, end, ",;&)]}"));
  }

  /** A class, a place such as a.B.token:12, a path, a host and port, or Maven's coordinates. */
  private static boolean isCode(String text, int name, int end) {
    boolean dotted = false;
    boolean type = false;
    for (int i = name; i < end; i++) {
      dotted |= text.charAt(i) == '.';
      type |= Ascii.isUpper(text.charAt(i)) && (i == name || text.charAt(i - 1) == '.');
    }
    boolean number = Ascii.isDigit(at(text, end + 1));
    return isOneOf(text, name - 1, "/\\$#@")
        || (dotted && type)
        || (number && dotted && skip(text, end + 1, Ascii.DIGITS) == nameEnd(text, end + 1))
        || (number && (at(text, name - 1) == ':' || at(text, name - 1) > '~'))
        || isOneOf(text, end + 1, ":/")
        || has(text, end + 1, "***@");
  }

  /** As in "Unexpected token: x" and "Cannot renew token: connection refused". */
  private static boolean isProse(String text, int name, int value, SecretName kind) {
    int end = wordEnd(text, value);
    if (has(text, end - 10, "exception:") || has(text, end - 6, "error:")) {
      return true;
    } else if (kind == SecretName.PASSWORD || at(text, name - 1) != ' ') {
      return false;
    }
    boolean sentence = isWord(text, value) && at(text, end) == ' ' && isWord(text, end + 1);
    return Ascii.isAnyOf(text, Ascii.nameStart(text, name - 1), name - 1, SYNTAX)
        || (sentence && Ascii.isLetter(at(text, name - 2)));
  }

  /** Letters, of which only the first may be a capital. */
  private static boolean isWord(String text, int start) {
    int end = start + 1;
    while (Ascii.isLower(at(text, end))) {
      end++;
    }
    return Ascii.isLetter(at(text, start))
        && end - start < 16
        && (isOneOf(text, end, SPACES)
            || (isOneOf(text, end, ".,:;)") && isOneOf(text, end + 1, SPACES)));
  }

  private static int wordEnd(String text, int start) {
    return find(text, start, Math.min(text.length(), start + MAX_LOOK), " \t\r\n;,&\"'");
  }

  private static long value(String text, int start, SecretName kind, boolean mayHaveSpaces) {
    if (isOneOf(text, start, "\"'{[")) {
      return quoted(text, start + 1, false);
    } else if (at(text, start) == '\\' && at(text, start + 1) == '"') {
      return quoted(text, start + 2, true);
    }
    int first = nameEnd(text, start);
    if (kind != SecretName.HEADER && !has(text, start, "bearer ")) {
      return unquoted(text, start, mayHaveSpaces);
    }
    // The scheme of "Basic dXNlcg==" stays. Digests and cookies are lists, up to the line's end.
    boolean scheme = at(text, first) == ' ' && (isWord(text, start) || has(text, start, "ntlm "));
    int secret = scheme ? first + 1 : start;
    boolean list = isSetting(text, secret) || (!scheme && at(text, first) == ' ');
    return list
        ? range(secret, find(text, secret, text.length(), "\r\n"))
        : unquoted(text, secret, false);
  }

  /** Up to the closing quote or bracket, which a backslash or a doubling escapes. */
  private static long quoted(String text, int start, boolean withinJson) {
    char open = text.charAt(start - 1);
    char close = open == '{' ? '}' : open == '[' ? ']' : open;
    for (int i = start; i < text.length(); i++) {
      char c = text.charAt(i);
      if (withinJson && c == '\\' && at(text, i + 1) == close && at(text, i - 1) != '\\') {
        return range(start, i);
      } else if (c == '\\' && !withinJson) {
        i++;
      } else if (c == close && !withinJson) {
        int run = i;
        while (at(text, run) == close) {
          run++;
        }
        boolean last = isOneOf(text, run, SPACES) || isOneOf(text, run, ",;&)]}>/\"'.");
        if (last && ((run - i) % 2 == 1 || at(text, run) != ';')) {
          return range(start, i);
        }
        i = run - 1;
      }
    }
    return range(start, text.length());
  }

  /** Up to a space or the next setting, since a password may hold any punctuation. */
  private static long unquoted(String text, int start, boolean mayHaveSpaces) {
    int end = start;
    while (!isOneOf(text, end, SPACES)
        && !(isOneOf(text, end, ";&,(") && isSetting(text, end + 1))
        && !text.startsWith(",\"", end)) {
      end++;
    }
    if (mayHaveSpaces && at(text, end) == ' ' && !isOneOf(text, end - 1, ";,")) {
      // In a connection string, a value runs up to the next setting.
      int limit = Math.min(text.length(), end + MAX_LOOK);
      for (int i = end; i < limit && !isOneOf(text, i, "\r\n") && !has(text, i, "jdbc:"); i++) {
        if (text.charAt(i) == ';' && isSetting(text, i + 1)) {
          return range(start, i);
        }
      }
    }
    return range(start, Ascii.beforeClosers(text, start, end));
  }

  /** Whether a name and a value start here. Base64's padding is no such thing. */
  private static boolean isSetting(String text, int start) {
    int end = nameEnd(text, start);
    return end > start + 1 && at(text, end) == '=' && !isOneOf(text, end + 1, "= \r\n\0,]})");
  }
}
