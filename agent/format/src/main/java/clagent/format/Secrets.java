package clagent.format;

import org.jspecify.annotations.Nullable;

/** Takes passwords and tokens out of the users' text. All that is recorded or printed passes it. */
public final class Secrets {
  private Secrets() {}

  public static @Nullable String removeFromOptional(@Nullable String text) {
    return text == null ? null : removeFrom(text);
  }

  /** For a message, which may quote URLs. */
  public static String removeFrom(String text) {
    StringBuilder safe = new StringBuilder();
    int end = 0;
    for (int url = text.indexOf("://"); url >= 0; url = text.indexOf("://", end)) {
      safe.append(text, end, url);
      end = url;
      while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
        end++;
      }
      safe.append(removeFromUrl(text.substring(url, end)));
    }
    return end == 0 ? text : safe.append(text, end, text.length()).toString();
  }

  /** Drops the user, the password and the query, which often holds a token. */
  public static String removeFromUrl(String url) {
    int authority = url.indexOf("://") + 3;
    int at = url.lastIndexOf('@');
    String bare = url;
    if (authority > 2 && at >= authority) {
      String user = url.substring(authority, at);
      if (!reachesPath(user)) {
        bare = url.substring(0, authority) + url.substring(at + 1);
      }
    }
    int query = bare.indexOf('?');
    return query < 0 ? bare : bare.substring(0, query);
  }

  /** Tells host:8080/@scope, where the @ is the path's, from user:pass/word@host. */
  private static boolean reachesPath(String beforeAt) {
    int slash = beforeAt.indexOf('/');
    if (slash < 0 || beforeAt.lastIndexOf('@', slash) >= 0) {
      return false;
    }
    int colon = beforeAt.lastIndexOf(':', slash);
    for (int i = colon + 1; colon >= 0 && i < slash; i++) {
      if (!Character.isDigit(beforeAt.charAt(i))) {
        return false;
      }
    }
    return beforeAt.indexOf(':', slash) < 0;
  }
}
