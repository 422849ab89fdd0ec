package clagent.format;

/** The versions of the product and of what it records. */
public final class Version {
  /** From the jar's manifest. */
  public static final String PRODUCT =
      String.valueOf(Version.class.getPackage().getImplementationVersion());

  /** Rises when a released event changes its meaning; a later release reads every earlier one. */
  public static final int FORMAT = 2;

  private Version() {}
}
