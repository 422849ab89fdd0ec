package clagent.jars;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Attributes;

/**
 * Finds the providers that a fat jar lost, when one library's services file overwrote another's.
 *
 * <p>Many a healthy jar has implementations that it does not list. A lost one could be a provider,
 * is no kin of those listed, and has no other use: no code of its library refers to it.
 */
final class UnlistedProviders {
  /** In a larger jar only the classes that are named like a provider are read. */
  private static final int SMALL_JAR = 300;

  /** A search that would read more classes says nothing. */
  private static final int MAX_READS = 4_000;

  private static final int MAX_DEPTH = 32;
  private static final String CLASS = ".class";
  private static final byte[] POM = "/pom.properties".getBytes(UTF_8);

  private final Zip zip;
  private final String service;
  private final List<String> listed = new ArrayList<>();

  /** Whether the jar shows that it was merged; if not, it only may have been. */
  private final boolean merged;

  /** The entries by internal name, as are all names here. */
  private final Map<String, Integer> classes = new LinkedHashMap<>();

  private final Map<String, ClassOutline> outlines = new HashMap<>();
  private int reads;

  private UnlistedProviders(Zip zip, String service, Set<String> providers, boolean merged) {
    this.zip = zip;
    this.service = service.replace('.', '/');
    this.merged = merged;
    for (String provider : providers) {
      listed.add(provider.replace('.', '/'));
    }
    for (int entry : zip.entries) {
      String name = zip.name(entry);
      if (name.endsWith(CLASS) && !name.startsWith("META-INF/")) {
        classes.put(name.substring(0, name.length() - CLASS.length()), entry);
      }
    }
  }

  /**
   * For a jar that has the service's file, given every provider that the path lists.
   *
   * @param nested whether it is inside another jar, as only a library is
   */
  static List<String> in(JarFolder jar, boolean nested, String service, Set<String> listed)
      throws IOException {
    int poms = 0;
    for (int entry : jar.zip().entries) {
      poms += jar.zip().endsWith(entry, POM) ? 1 : 0;
    }
    if (!jar.prefix().isEmpty() || poms == 1 || (poms == 0 && (nested || isLibrary(jar.zip())))) {
      return List.of();
    }
    return new UnlistedProviders(jar.zip(), service, listed, poms > 1).find();
  }

  /** A published library declares its module or bundle, and is not meant to be run. */
  private static boolean isLibrary(Zip zip) throws IOException {
    Attributes manifest = Listings.manifest(zip);
    return manifest.getValue(Attributes.Name.MAIN_CLASS) == null
        && (manifest.getValue("Automatic-Module-Name") != null
            || manifest.getValue("Bundle-SymbolicName") != null
            || zip.find("module-info.class") >= 0);
  }

  private List<String> find() throws IOException {
    Set<String> endings = new HashSet<>(List.of(lastWord(service)));
    for (String provider : listed) {
      endings.add(lastWord(provider));
    }
    List<String> lost = new ArrayList<>();
    for (String name : classes.keySet()) {
      if ((classes.size() <= SMALL_JAR || endings.contains(lastWord(name)))
          && !name.equals(service)
          && !isBesideListed(name)
          && outline(name).couldBeProvider()
          && descends(name, service, 0)
          && !isRelatedToListed(name)
          && !isUsed(name)) {
        lost.add(name.replace('/', '.'));
      }
    }
    return lost;
  }

  /** A library that lists a provider would have listed its neighbours, had it meant to. */
  private boolean isBesideListed(String name) {
    for (String provider : listed) {
      if (packageOf(name).equals(packageOf(provider))
          || (!packageOf(provider).isEmpty() && name.startsWith(packageOf(provider)))) {
        return true;
      }
    }
    return false;
  }

  /** Such as a driver's former name, or its base class. */
  private boolean isRelatedToListed(String name) throws IOException {
    for (String provider : listed) {
      if (descends(name, provider, 0) || descends(provider, name, 0)) {
        return true;
      }
    }
    return false;
  }

  private boolean descends(String name, String supertype, int depth) throws IOException {
    if (name.equals(supertype)) {
      return true;
    } else if (depth < MAX_DEPTH && classes.containsKey(name)) {
      for (String direct : outline(name).supertypes) {
        if (descends(direct, supertype, depth + 1)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Its own package is read first, where a use is likeliest. */
  private boolean isUsed(String name) throws IOException {
    String own = packageOf(name);
    String library = classes.size() <= SMALL_JAR ? "" : libraryOf(name);
    for (boolean near : new boolean[] {true, false}) {
      for (String other : classes.keySet()) {
        if (other.startsWith(library)
            && other.startsWith(own) == near
            && !other.equals(name)
            && !other.startsWith(name + "$")
            && refers(other, name)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * A constant of the pool is its length and then its text. A name in a string may be a default
   * that is loaded by reflection, or one for platforms without ServiceLoader; only a jar that is
   * surely merged gets the benefit of that doubt.
   */
  private boolean refers(String other, String name) throws IOException {
    String text = new String(read(other), ISO_8859_1);
    String constant = new String(name.getBytes(UTF_8), ISO_8859_1);
    String length = "" + (char) (constant.length() >> 8) + (char) (constant.length() & 0xFF);
    return text.contains(length + constant)
        || (!merged && text.contains(length + constant.replace('/', '.')));
  }

  private ClassOutline outline(String name) throws IOException {
    ClassOutline outline = outlines.get(name);
    if (outline == null) {
      outline = ClassOutline.of(read(name));
      outlines.put(name, outline);
    }
    return outline;
  }

  private byte[] read(String name) throws IOException {
    if (++reads > MAX_READS) {
      throw new IOException("too many classes to read");
    }
    return zip.head(Objects.requireNonNull(classes.get(name)));
  }

  private static String packageOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  /** The first two folders of a name, such as io/grpc/. */
  private static String libraryOf(String name) {
    int end = 0;
    for (int i = 0; i < 2 && name.indexOf('/', end) >= 0; i++) {
      end = name.indexOf('/', end) + 1;
    }
    return name.substring(0, end);
  }

  private static String lastWord(String name) {
    int at = name.length() - 1;
    while (at > 0 && !Character.isUpperCase(name.charAt(at))) {
      at--;
    }
    return name.substring(Math.max(at, 0));
  }
}
