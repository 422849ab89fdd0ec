package targets.live;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;

/** On a cue, opens every manifest on its class path, as libraries do to find their version. */
public final class Manifests {
  public static void main(String[] args) throws IOException {
    System.out.println("waiting");
    System.in.read();
    for (URL url : Collections.list(ClassLoader.getSystemResources("META-INF/MANIFEST.MF"))) {
      url.openStream().close();
      System.out.println(url);
    }
  }
}
