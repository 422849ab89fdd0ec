package targets.services.dns;

import targets.services.Resolver;

/** A provider, from a library of its own. */
public class DnsResolver implements Resolver {
  @Override
  public String scheme() {
    return "dns";
  }
}
