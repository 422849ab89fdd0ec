package targets.hosts;

/** Prints what its jar's manifest and signature give its classes. */
public final class Packaged {
  public static void main(String[] args) throws Throwable {
    Triggers.main(args);
    Object[] signers = Triggers.Made.class.getSigners();
    System.out.println("signers " + (signers == null ? 0 : signers.length));
    System.out.println("sealed " + Triggers.Made.class.getPackage().isSealed());
    try {
      System.out.println(Class.forName("targets.hosts.Plugin"));
    } catch (SecurityException outsider) {
      System.out.println("outsider refused");
    }
  }
}
