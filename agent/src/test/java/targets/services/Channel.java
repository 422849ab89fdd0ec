package targets.services;

import java.util.ServiceLoader;

/** Takes the first resolver of its loader, or the one for a scheme. */
public final class Channel {
  private Channel() {}

  public static void open(String wanted) {
    for (Resolver resolver : ServiceLoader.load(Resolver.class, Channel.class.getClassLoader())) {
      if (resolver.scheme().equals(wanted) || wanted.equals("any")) {
        return;
      }
    }
  }
}
