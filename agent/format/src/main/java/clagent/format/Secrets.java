package clagent.format;

import org.jspecify.annotations.Nullable;

/**
 * Takes passwords and tokens out of the users' text. All that is recorded or printed passes it, so
 * it runs in hooks: it takes linear time, and allocates only where it removes something.
 */
public final class Secrets {
  /** A removal can join what it leaves into another secret. Real text is clean after one round. */
  private static final int MAX_ROUNDS = 8;

  private Secrets() {}

  public static @Nullable String removeFromOptional(@Nullable String text) {
    return text == null ? null : removeFrom(text);
  }

  /** Gives the same string where it holds no secret. A second call changes nothing. */
  public static String removeFrom(String text) {
    String safe = text;
    for (int round = 0; round < MAX_ROUNDS; round++) {
      String next = UrlSecrets.dropQueries(NamedSecrets.mask(UrlSecrets.dropLogins(safe)));
      if (next.equals(safe)) {
        return safe;
      }
      safe = next;
    }
    return Ascii.MASK;
  }

  /** For a text that is one URL, whose query goes whatever the scheme. */
  public static String removeFromUrl(String url) {
    String safe = UrlSecrets.dropLogins(url);
    int query = safe.indexOf('?');
    return removeFrom(query < 0 ? safe : safe.substring(0, query));
  }
}
