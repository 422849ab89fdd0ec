package clagent.jars;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.classes.Source;
import clagent.count.SourceKind;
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
import java.util.TreeMap;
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
  private static final String VERSIONS = "META-INF/versions/";
  private static final byte[] CLASS_BYTES = CLASS.getBytes(UTF_8);
  private static final byte[] META_INF = "META-INF/".getBytes(UTF_8);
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

  /** The outer jars are shared between calls, since one holds a whole path. */
  static Listing read(Source source, Map<File, Zip> outerJars) throws IOException {
    File file = fileOf(source);
    if (source.kind() == SourceKind.DIRECTORY) {
      return ofDirectory(file);
    } else if (source.kind() == SourceKind.JAR) {
      return ofJar(Zip.of(file), "", source);
    }
    Zip outer = outerJars.get(file);
    if (outer == null) {
      outer = Zip.of(file);
      outerJars.put(file, outer);
    }
    String inner = source.text().substring(source.text().lastIndexOf("!/") + 2);
    int entry = inner.endsWith("/") ? -1 : outer.find(inner);
    return entry >= 0
        ? ofJar(outer.nested(entry), "", source)
        : ofJar(outer, inner.endsWith("/") ? inner : inner + "/", source);
  }

  private static Listing ofJar(Zip zip, String folder, Source source) throws IOException {
    boolean plain = source.kind() == SourceKind.JAR;
    Map<String, Long> versioned = folder.isEmpty() ? versioned(zip) : Map.of();
    Attributes manifest = plain || !versioned.isEmpty() ? manifest(zip) : new Attributes();
    if (!Boolean.parseBoolean(manifest.getValue(Attributes.Name.MULTI_RELEASE))) {
      versioned = Map.of();
    }
    Listing listing = new Listing();
    byte[] prefix = folder.getBytes(UTF_8);
    for (int entry : zip.entries) {
      if (zip.endsWith(entry, CLASS_BYTES)
          && zip.startsWith(entry, prefix)
          && (prefix.length > 0 || !zip.startsWith(entry, META_INF))
          && !zip.endsWith(entry, MODULE_INFO)
          && (versioned.isEmpty() || !versioned.containsKey(zip.name(entry)))) {
        int length = zip.nameLength(entry) - prefix.length - CLASS.length();
        listing.add(zip.directory, zip.nameStart(entry) + prefix.length, length, zip.crc(entry));
      }
    }
    for (Map.Entry<String, Long> entry : versioned.entrySet()) {
      listing.add(withoutExtension(entry.getKey()), entry.getValue());
    }
    String classPath = plain ? manifest.getValue(Attributes.Name.CLASS_PATH) : null;
    if (classPath != null) {
      listing.classPath = classPath(classPath, source);
    }
    return listing;
  }

  /** The CRC of the newest version of each class that this JVM would take. */
  private static Map<String, Long> versioned(Zip zip) {
    Map<Integer, Map<String, Long>> byVersion = new TreeMap<>();
    byte[] prefix = VERSIONS.getBytes(UTF_8);
    for (int entry : zip.entries) {
      if (zip.startsWith(entry, prefix)
          && zip.endsWith(entry, CLASS_BYTES)
          && !zip.endsWith(entry, MODULE_INFO)) {
        String name = zip.name(entry);
        int slash = name.indexOf('/', VERSIONS.length());
        for (int version = 8; version <= JarFile.runtimeVersion().feature(); version++) {
          if (name.startsWith(version + "/", VERSIONS.length())) {
            Map<String, Long> classes = byVersion.getOrDefault(version, new HashMap<>());
            classes.put(name.substring(slash + 1), zip.crc(entry));
            byVersion.put(version, classes);
          }
        }
      }
    }
    Map<String, Long> newest = new HashMap<>();
    for (Map<String, Long> classes : byVersion.values()) {
      newest.putAll(classes);
    }
    return newest;
  }

  /** Only the main section: a signed jar's manifest has one more for each class. */
  private static Attributes manifest(Zip zip) throws IOException {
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
      Source source = Source.parse(url.startsWith("file:") ? url : "file:" + url);
      if (Jars.isReadable(source)) {
        String path = source.text();
        sources.add(
            new Source(normalized(path.startsWith("/") ? path : folder + path), source.kind()));
      }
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
  private static Listing ofDirectory(File root) {
    Listing listing = new Listing();
    List<String> folders = new ArrayList<>(List.of(""));
    for (int i = 0; i < folders.size(); i++) {
      String folder = folders.get(i);
      String[] names = new File(root, folder).list();
      for (String name : names == null ? new String[0] : names) {
        if (name.endsWith(CLASS) && !name.equals("module-info.class")) {
          listing.add(folder + withoutExtension(name), Listing.UNREAD);
        } else if (!name.contains(".") && !name.contains("-") && folders.size() < MAX_FOLDERS) {
          folders.add(folder + name + "/");
        }
      }
    }
    return listing;
  }

  private static String withoutExtension(String name) {
    return name.substring(0, name.length() - CLASS.length());
  }
}
