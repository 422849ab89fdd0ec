package targets.services.dns;

import targets.services.Resolver;

/** Gives a provider a use besides ServiceLoader's. */
public final class Defaults {
  private Defaults() {}

  public static Resolver resolver() {
    return new DnsResolver();
  }
}
