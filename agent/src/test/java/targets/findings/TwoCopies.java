package targets.findings;

/** Classes that a child defines again, and one that two unrelated loaders each have. */
public final class TwoCopies {
  private static final String PREFIX = "targets.findings.TwoCopies$";

  private TwoCopies() {}

  public static void main(String[] args) throws Exception {
    System.out.println(new Same() + " " + new Changed());
    ClassLoader child =
        new OwnLoader("restart")
            .with(PREFIX + "Same")
            .with(
                PREFIX + "Changed", OwnLoader.edited(PREFIX + "Changed", "version-1", "version-2"));
    child.loadClass(PREFIX + "Same");
    child.loadClass(PREFIX + "Changed");
    OwnLoader host = new OwnLoader("host");
    for (OwnLoader loader : new OwnLoader[] {host, new OwnLoader("guest", host)}) {
      loader.define(OwnLoader.bytesOf(PREFIX + "Injected"));
      loader.define(OwnLoader.edited(PREFIX + "Injected", "$Injected", "$Script_1"));
    }
    new OwnLoader("left").with(PREFIX + "Isolated").loadClass(PREFIX + "Isolated");
    new OwnLoader("right").with(PREFIX + "Isolated").loadClass(PREFIX + "Isolated");
  }

  static class Same {}

  static class Changed {
    final String version = "version-1";
  }

  static class Injected {}

  static class Isolated {}
}
