package clagent.jars;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.classes.Source;
import clagent.format.SourceKind;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * Lists the classes that a loader would find in a jar, a jar or folder inside one, or a directory.
 */
final class Listings {
  /** The class path is often ".", which may be a home directory. */
  private static final int MAX_FOLDERS = 2_000;

  private static final String CLASS = ".class";
  private static final byte[] VERSIONS = "META-INF/versions/".getBytes(UTF_8);
  private static final byte[] CLASS_BYTES = CLASS.getBytes(UTF_8);
  private static final byte[] META_INF = "META-INF/".getBytes(UTF_8);
  private static final byte[] SIGNATURE = ".SF".getBytes(UTF_8);
  private static final byte[] MODULE_INFO = "module-info.class".getBytes(UTF_8);

  private Listings() {}

  /** The file on disk that holds a source. */
  static File fileOf(Source source) {
    String text = source.text();
    int nested = source.kind() == SourceKind.NESTED_JAR ? text.indexOf("!/") : -1;
    while (nested >= 0 && !new File(text.substring(0, nested)).isFile()) {
      nested = text.indexOf("!/", nested + 1);
    }
    return new File(nested < 0 ? text : text.substring(0, nested));
  }

  static Listing read(Source source, Map<File, Zip> outerJars) throws IOException {
    if (source.kind() == SourceKind.DIRECTORY) {
      return ofDirectory(fileOf(source));
    }
    JarFolder jar = JarFolder.of(source, outerJars);
    return ofJar(jar.zip(), jar.prefix(), source);
  }

  private static Listing ofJar(Zip zip, String folder, Source source) throws IOException {
    boolean plain = source.kind() == SourceKind.JAR;
    Map<String, Integer> versioned = folder.isEmpty() ? versioned(zip) : Map.of();
    Attributes manifest = plain || !versioned.isEmpty() ? manifest(zip) : new Attributes();
    if (!Boolean.parseBoolean(manifest.getValue(Attributes.Name.MULTI_RELEASE))) {
      versioned = Map.of();
    }
    Listing listing = new Listing(zip.directory, zip.entries.length);
    byte[] prefix = folder.getBytes(UTF_8);
    for (int entry : zip.entries) {
      boolean isClass = isClass(zip, entry);
      if (!isClass && zip.startsWith(entry, prefix)) {
        listing.addResource(
            zip.nameStart(entry) + prefix.length, zip.nameLength(entry) - prefix.length);
      }
      if (isClass
          && (prefix.length > 0 ? zip.startsWith(entry, prefix) : !zip.startsWith(entry, META_INF))
          && (versioned.isEmpty() || !versioned.containsKey(zip.name(entry)))) {
        add(listing, zip, entry, prefix.length);
      } else if (prefix.length == 0 && zip.endsWith(entry, SIGNATURE)) {
        listing.signed |= zip.startsWith(entry, META_INF);
      }
    }
    for (int entry : versioned.values()) {
      add(listing, zip, entry, zip.name(entry).indexOf('/', VERSIONS.length) + 1);
    }
    String classPath = plain ? manifest.getValue(Attributes.Name.CLASS_PATH) : null;
    if (classPath != null) {
      listing.classPath = classPath(classPath, source);
    }
    return listing;
  }

  private static boolean isClass(Zip zip, int entry) {
    return zip.endsWith(entry, CLASS_BYTES) && !zip.endsWith(entry, MODULE_INFO);
  }

  private static void add(Listing listing, Zip zip, int entry, int folderLength) {
    int length = zip.nameLength(entry) - folderLength - CLASS.length();
    listing.add(zip.nameStart(entry) + folderLength, length, zip.crc(entry));
  }

  /** The entry of the newest version of each class that this JVM would take. */
  private static Map<String, Integer> versioned(Zip zip) {
    Map<String, Integer> newest = new HashMap<>();
    for (int entry : zip.entries) {
      int version = zip.startsWith(entry, VERSIONS) ? versionOf(zip, entry) : 0;
      if (version >= 8 && version <= JarFile.runtimeVersion().feature() && isClass(zip, entry)) {
        String path = zip.name(entry);
        String name = path.substring(path.indexOf('/', VERSIONS.length) + 1);
        Integer other = newest.get(name);
        if (other == null || versionOf(zip, other) < version) {
          newest.put(name, entry);
        }
      }
    }
    return newest;
  }

  /** 0 where the folder's name is no number. */
  private static int versionOf(Zip zip, int entry) {
    String path = zip.name(entry);
    int slash = path.indexOf('/', VERSIONS.length);
    try {
      return slash < 0 ? 0 : Integer.parseInt(path, VERSIONS.length, slash, 10);
    } catch (NumberFormatException notAVersion) {
      return 0;
    }
  }

  /** Only the main section: a signed jar's manifest has one more for each class. */
  static Attributes manifest(Zip zip) throws IOException {
    int entry = zip.find(JarFile.MANIFEST_NAME);
    if (entry < 0) {
      return new Attributes();
    }
    String text = new String(zip.head(entry), ISO_8859_1);
    int end = text.indexOf("\nName: ");
    String main = end < 0 ? text : text.substring(0, end + 1);
    byte[] bytes = main.getBytes(ISO_8859_1);
    return new Manifest(new ByteArrayInputStream(bytes)).getMainAttributes();
  }

  /**
   * Each is a URL relative to the jar. None is made, since a URL's handler may be the program's.
   */
  private static List<Source> classPath(String attribute, Source jar) {
    List<Source> sources = new ArrayList<>();
    String folder = jar.text().substring(0, jar.text().lastIndexOf('/') + 1);
    for (StringTokenizer urls = new StringTokenizer(attribute); urls.hasMoreTokens(); ) {
      String url = urls.nextToken();
      url = url.equals(".") || url.equals("..") ? url + "/" : url;
      String path = Source.pathOf(url);
      SourceKind kind = path.endsWith("/") ? SourceKind.DIRECTORY : SourceKind.JAR;
      sources.add(new Source(normalized(path.startsWith("/") ? path : folder + path), kind));
    }
    return sources;
  }

  private static String normalized(String path) {
    Deque<String> steps = new ArrayDeque<>();
    for (String step : path.split("/", -1)) {
      if (step.equals("..") && steps.size() > 1) {
        steps.removeLast();
      } else if (!step.equals(".")) {
        steps.addLast(step);
      }
    }
    return String.join("/", steps);
  }

  /**
   * Nearest folders first. A package's folder has no dot in its name, so no file is asked about.
   */
  static Listing ofDirectory(File root) {
    List<String> classes = new ArrayList<>();
    List<String> folders = new ArrayList<>(List.of(""));
    for (int i = 0; i < folders.size(); i++) {
      String folder = folders.get(i);
      String[] names = new File(root, folder).list();
      for (String name : names == null ? new String[0] : names) {
        if (name.endsWith(CLASS) && !name.equals("module-info.class")) {
          classes.add(folder + name);
        } else if (!name.contains(".") && !name.contains("-") && folders.size() < MAX_FOLDERS) {
          folders.add(folder + name + "/");
        }
      }
    }
    Listing listing = new Listing(String.join("", classes).getBytes(UTF_8), classes.size());
    int start = 0;
    for (String path : classes) {
      int length = path.getBytes(UTF_8).length;
      listing.add(start, length - CLASS.length(), Listing.UNREAD);
      start += length;
    }
    return listing;
  }
}
