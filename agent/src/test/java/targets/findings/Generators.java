package targets.findings;

import java.util.Optional;

/** Call sites that make many classes, that make a few, and that load many ordinary ones. */
public final class Generators {
  private static final String STUB = "targets.findings.Generators$Stub0000";

  private Generators() {}

  public static void main(String[] args) throws Exception {
    OwnLoader proxies = new OwnLoader("proxies");
    OwnLoader library = new OwnLoader("library");
    for (int i = 1000; i < 2000; i++) {
      newProxy(proxies, i);
    }
    for (int i = 2000; i < 2020; i++) {
      proxies.define(OwnLoader.edited(STUB, "Stub0000", "Stub" + i));
    }
    for (int i = args.length == 0 ? 250 : Integer.parseInt(args[0]); i > 0; i--) {
      runScript();
    }
    for (int i = 0; i < 250; i++) {
      String name = "Widget" + (char) ('A' + i / 26) + (char) ('a' + i % 26);
      String className = STUB.replace("Stub0000", name);
      library.with(className, OwnLoader.edited(STUB, "Stub0000", name)).loadClass(className);
    }
  }

  private static void newProxy(OwnLoader loader, int number) {
    byte[] bytes = OwnLoader.edited(STUB, "Stub0000", "Stub" + number);
    loader.define(Optional.of(bytes).map(same -> same).orElseThrow());
  }

  private static void runScript() throws ClassNotFoundException {
    String script = "targets.findings.Generators$Script";
    new OwnLoader("script").with(script).loadClass(script);
  }

  static class Stub0000 {}

  static class Script {}
}
