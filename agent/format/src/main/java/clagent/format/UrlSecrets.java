package clagent.format;

import static clagent.format.Ascii.DIGITS;
import static clagent.format.Ascii.SPACES;
import static clagent.format.Ascii.at;
import static clagent.format.Ascii.find;
import static clagent.format.Ascii.has;
import static clagent.format.Ascii.isOneOf;
import static clagent.format.Ascii.nameEnd;
import static clagent.format.Ascii.skip;

/** The secrets that an address holds by position: the login before its host, and its query. */
final class UrlSecrets {
  /** How far a password with spaces or quotes, or with no scheme before it, is followed. */
  private static final int MAX_LOOSE_LOGIN = 128;

  private static final int MAX_SPACES = 3;
  private static final String[] MAIL_SCHEMES = {"mailto", "sip", "sips", "xmpp"};

  private UrlSecrets() {}

  /** Passwords come unescaped, so no URL parser would accept the addresses that matter here. */
  static String dropLogins(String text) {
    StringBuilder safe = null;
    int copied = 0;
    int lastSign = text.lastIndexOf('@');
    int colon = text.indexOf(':');
    while (colon >= 0 && colon < lastSign) {
      boolean url = text.startsWith("//", colon + 1);
      boolean oracle = has(text, colon - 11, "oracle:thin") || has(text, colon - 10, "oracle:oci");
      oracle |= has(text, colon - 11, "oracle:oci8");
      int start = colon + (url ? 3 : 1);
      int sign =
          url ? urlLogin(text, start) : oracle ? oracleLogin(text, start) : bareLogin(text, start);
      if (sign >= 0) {
        safe = Ascii.copy(safe, text, copied, start).append(url || oracle ? "" : Ascii.MASK);
        copied = url ? sign + 1 : sign;
      }
      colon = text.indexOf(':', Math.max(start, sign));
    }
    return Ascii.finish(safe, text, copied);
  }

  /** A query goes whole: a signed URL's token may have any name. */
  static String dropQueries(String text) {
    StringBuilder safe = null;
    int copied = 0;
    int url = text.indexOf("://");
    while (url >= 0) {
      int end = find(text, url, text.length(), " \t\r\n\"");
      int query = find(text, url, end, "?");
      int last = Ascii.beforeClosers(text, query, end);
      if (last > query + 1 && !has(text, url - 4, "file:///")) {
        safe = Ascii.copy(safe, text, copied, query);
        copied = last;
      }
      url = text.indexOf("://", end);
    }
    return Ascii.finish(safe, text, copied);
  }

  /** The @ that ends the login in {@code scheme://user:password@host}, or -1. */
  private static int urlLogin(String text, int start) {
    int end = urlEnd(text, start, text.length());
    int mark = find(text, start, end, ":@/?#;[(");
    int sign = find(text, mark, end, "@");
    if (at(text, mark) == '@') {
      return lastSign(text, sign, end);
    } else if (mark == end || at(text, mark) != ':' || has(text, start - 7, "file")) {
      return -1;
    }
    int port = skip(text, mark + 1, DIGITS);
    boolean isPort = port - mark > 2 && port - mark < 7;
    if (sign == end) {
      return port > mark + 1 && !Ascii.isLetter(at(text, port)) ? -1 : spacedLogin(text, end);
    }
    // The @ in host:8080/@scope is the path's, and that in host:1433;user=me@corp a setting's.
    int rest = find(text, port, sign, "/?;");
    boolean afterHost =
        isPort
            && isOneOf(text, port, "/?;,")
            && rest < sign
            && (at(text, rest) == '/' || find(text, rest, sign, "=") < sign);
    return afterHost ? -1 : lastSign(text, sign, end);
  }

  /** At a space, or at the next URL of a list. */
  private static int urlEnd(String text, int start, int limit) {
    int end = start;
    while (end < limit && !isOneOf(text, end, SPACES) && !text.startsWith("://", end)) {
      end++;
    }
    return end;
  }

  /** Passes the signs within a password, and stops before those of a path or a setting. */
  private static int lastSign(String text, int first, int end) {
    int sign = first;
    while (true) {
      int next = find(text, sign + 1, end, "@");
      int rest = find(text, sign, next, "/?;");
      int host = hostEnd(text, sign + 1);
      if (next == end || (rest < next && (host == rest || at(text, next - 1) == '/'))) {
        return sign;
      }
      sign = next;
    }
  }

  /** As in "Illegal character in authority: https://me:two words@host". */
  private static int spacedLogin(String text, int from) {
    int limit = looseLimit(text, from);
    int word = from;
    for (int i = 0; i < MAX_SPACES && at(text, word) == ' ' && at(text, word - 1) != ','; i++) {
      int end = urlEnd(text, word + 1, limit);
      int sign = find(text, word, end, "@");
      if (sign < end) {
        return lastSign(text, sign, end);
      }
      word = end;
    }
    return -1;
  }

  /** The @ in {@code jdbc:oracle:thin:user/password@host}, whose password may be quoted. */
  private static int oracleLogin(String text, int start) {
    int limit = looseLimit(text, start);
    int slash = find(text, start, limit, "/@: ");
    if (at(text, slash) != '/') {
      return -1;
    }
    int from = at(text, slash + 1) == '"' ? find(text, slash + 2, limit, "\"") : slash;
    int end = find(text, from, looseLimit(text, from), SPACES);
    int sign = find(text, from, end, "@");
    return sign < end ? lastSign(text, sign, end) : spacedLogin(text, end);
  }

  /** The @ in {@code user:password@host}. It is not in Type@1b6d3586, nor in to:bob@example.com. */
  private static int bareLogin(String text, int start) {
    int user = Ascii.nameStart(text, start - 1);
    if (user == start - 1
        || !isOneOf(text, user - 1, " \t\r\n\0\"'=([<,")
        || Ascii.isAnyOf(text, user, start - 1, MAIL_SCHEMES)
        || has(text, user, "jdbc:")) {
      return -1;
    }
    int end = find(text, start, looseLimit(text, start), SPACES);
    int sign = find(text, start, end, "@");
    int slash = find(text, start, sign, "/\\");
    boolean path = slash < sign && (slash == start || at(text, slash - 1) == ':');
    if (sign == end || sign == start || path || find(text, start, sign, ";") < sign) {
      return -1;
    }
    sign = lastSign(text, sign, end);
    int host = hostEnd(text, sign + 1);
    boolean mail =
        host == nameEnd(text, sign + 1)
            && at(text, host) != '/'
            && skip(text, start, "abcdefghijklmnopqrstuvwxyz._+") == sign;
    return host < 0 || mail ? -1 : sign;
  }

  /** The end of what can only be a host: a dotted name, an IPv4 address, or a name and a port. */
  private static int hostEnd(String text, int start) {
    int end = nameEnd(text, start);
    int dots = 0;
    for (int i = start; i < end - 1; i++) {
      dots += text.charAt(i) == '.' ? 1 : 0;
    }
    if (!Ascii.isLetter(at(text, start))
        && !(dots == 3 && skip(text, start, ".0123456789") == end)) {
      return -1;
    }
    int port = at(text, end) == ':' ? skip(text, end + 1, DIGITS) : end;
    return port > end + 1 && !Ascii.isLetter(at(text, port)) ? port : dots > 0 ? end : -1;
  }

  private static int looseLimit(String text, int from) {
    return Math.min(text.length(), from + MAX_LOOSE_LOGIN);
  }
}
