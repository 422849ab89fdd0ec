package clagent.format;

/** What a lookup of a resource came to. */
public enum LookupOutcome {
  FOUND,
  NOT_FOUND,
  /** getResources, whose answer is worked out only as the program reads it. */
  ALL_COPIES,
  /** A ServiceLoader's search, in which some services file named a provider. */
  PROVIDERS,
  NO_PROVIDER;

  /** What precedes a service's name in the path of its services files. */
  public static final String SERVICES = "META-INF/services/";

  public boolean isOfService() {
    return this == PROVIDERS || this == NO_PROVIDER;
  }
}
