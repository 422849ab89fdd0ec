package targets.services.unix;

import targets.services.Resolver;

/** A provider, from a library of its own. */
public class UnixResolver implements Resolver {
  @Override
  public String scheme() {
    return "unix";
  }
}
