package clagent.format;

import static clagent.format.Ascii.at;

import org.jspecify.annotations.Nullable;

/** The kinds of name that announce a secret, each with the endings that such a name has. */
enum SecretName {
  PASSWORD("password", "passwd", "passphrase", "passcode", "pwd", "pass", "identifiedby"),

  /** Words that ordinary messages use too. */
  TOKEN(
      "token",
      "secret",
      "credential",
      "credentials",
      "apikey",
      "accesskey",
      "accountkey",
      "secretkey",
      "privatekey",
      "signingkey",
      "encryptionkey",
      "masterkey",
      "licensekey",
      "subscriptionkey",
      "sharedaccesssignature",
      "jsessionid",
      "jwt",
      "auth"),

  /** Headers, whose value has several words. */
  HEADER("authorization", "cookie"),

  /** Names that mean a secret only in a query, as in a thread that is named after a request. */
  PARAMETER("key", "sig", "signature", "code");

  private static final SecretName[] ALL = values();

  @SuppressWarnings("ImmutableEnumChecker") // A list's iterator would be allocated.
  private final String[] endings;

  SecretName(String... endings) {
    this.endings = endings;
  }

  /** The kind of the name that ends here, be it spelled apiKey, API_KEY, api-key or password2. */
  static @Nullable SecretName endingAt(String text, int end) {
    int last = Ascii.isDigit(at(text, end - 1)) ? end - 1 : end;
    for (SecretName kind : ALL) {
      for (String ending : kind.endings) {
        int start = startOf(ending, text, last);
        // PGPASSWORD and dbPass are such names; bypass and oauth are not.
        if (start >= 0
            && (ending.length() > 4 || ending.equals("pwd") || startsWord(text, start))) {
          return kind;
        }
      }
    }
    return null;
  }

  private static int startOf(String ending, String text, int end) {
    int index = end;
    for (int i = ending.length() - 1; i >= 0; i--) {
      index--;
      boolean joint = index < end - 1 && Ascii.isOneOf(text, index, "_-. ");
      index -= joint ? 1 : 0;
      if (Ascii.lower(at(text, index)) != ending.charAt(i)) {
        return -1;
      }
    }
    return index;
  }

  private static boolean startsWord(String text, int start) {
    char before = at(text, start - 1);
    return !Ascii.isLetter(before) || (Ascii.isLower(before) && Ascii.isUpper(at(text, start)));
  }
}
