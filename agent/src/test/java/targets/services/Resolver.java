package targets.services;

/** A service. */
public interface Resolver {
  String scheme();
}
