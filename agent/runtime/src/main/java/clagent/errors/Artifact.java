package clagent.errors;

import clagent.jars.Contents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a jar says of itself and of what it needs. Its pom is matched as text: looking for an XML
 * parser would settle which one the program gets.
 */
record Artifact(String id, @Nullable String version, String pom, String imports) {
  private static final Artifact UNKNOWN = new Artifact("", null, "", "");
  private static final Pattern FILE_NAME = Pattern.compile("(.+?)-(\\d[\\w.+-]*)\\.[jw]ar");
  private static final Pattern COMMENT =
      Pattern.compile("(?s)<!--.*?-->|<exclusions>.*?</exclusions>|<build>.*?</build>");
  private static final Pattern DEPENDENCY = Pattern.compile("(?s)<dependency>(.*?)</dependency>");

  /** A dependency, with the version or range that is asked for where the jar tells. */
  record Need(String name, @Nullable String version) {}

  static Artifact of(Origin origin, ClassFiles files) {
    String source = origin.source();
    Contents jar = source == null || source.endsWith("/") ? null : files.open(source);
    if (source == null || jar == null) {
      return UNKNOWN;
    }
    try {
      byte[] manifest = jar.read(JarFile.MANIFEST_NAME);
      Attributes main =
          manifest == null
              ? new Attributes()
              : new Manifest(new ByteArrayInputStream(manifest)).getMainAttributes();
      String imports = Objects.requireNonNullElse(main.getValue("Import-Package"), "");
      String folder = mavenFolder(jar, Origin.shorten(source));
      byte[] properties = folder == null ? null : jar.read(folder + "pom.properties");
      if (properties != null) {
        Properties maven = new Properties();
        maven.load(new ByteArrayInputStream(properties));
        byte[] pom = jar.read(folder + "pom.xml");
        return new Artifact(
            maven.getProperty("artifactId", ""),
            maven.getProperty("version"),
            pom == null
                ? ""
                : COMMENT.matcher(new String(pom, StandardCharsets.UTF_8)).replaceAll(""),
            imports);
      }
      Matcher name = FILE_NAME.matcher(Origin.shorten(source));
      return name.matches()
          ? new Artifact(name.group(1), name.group(2), "", imports)
          : new Artifact("", main.getValue(Attributes.Name.IMPLEMENTATION_VERSION), "", imports);
    } catch (IOException | IllegalArgumentException malformed) {
      return UNKNOWN;
    }
  }

  /**
   * What this jar asks for in order to get a class.
   *
   * @param supplier the jar that has the class or its package, if one does
   */
  @Nullable Need needFor(String className, @Nullable Artifact supplier) {
    Need found = null;
    for (Matcher each = DEPENDENCY.matcher(pom); each.find(); ) {
      String dependency = each.group(1);
      String group = resolved(element("groupId", dependency));
      String artifact = resolved(element("artifactId", dependency));
      boolean fits =
          (supplier != null && !supplier.id.isEmpty())
              ? supplier.id.equals(artifact)
              : (group != null && artifact != null && namesPackageOf(group, artifact, className));
      if (fits
          && !"test".equals(element("scope", dependency))
          && (found == null || found.version == null)) {
        found =
            new Need(
                group == null ? String.valueOf(artifact) : group + ":" + artifact,
                resolved(element("version", dependency)));
      }
    }
    // A parent pom, which no jar holds, may set the version; a bundle's manifest still has its
    // range.
    String pack = Surroundings.packageOf(className);
    Matcher range =
        Pattern.compile("(?:^|,)" + Pattern.quote(pack) + ";(?:[^,\"]*;)?version=\"([^\"]+)\"")
            .matcher(imports);
    return (found == null || found.version == null) && range.find()
        ? new Need(found == null ? "package " + pack : found.name, range.group(1))
        : found;
  }

  /** Whether the group begins the class's name, and the artifact's last word goes on with it. */
  private static boolean namesPackageOf(String group, String artifact, String className) {
    String word = artifact.substring(artifact.lastIndexOf('-') + 1);
    return className.startsWith(group + ".")
        && (word.equals("api") || className.contains("." + word + "."));
  }

  /** A fat jar holds the poms of all that went into it, and only its name tells its own. */
  private static @Nullable String mavenFolder(Contents jar, String fileName) {
    List<String> folders = new ArrayList<>();
    for (String path : jar.paths()) {
      String[] steps =
          path.startsWith("META-INF/maven/") && path.endsWith("/pom.properties")
              ? path.split("/", -1)
              : new String[0];
      if (steps.length == 5) {
        folders.add(path.substring(0, path.lastIndexOf('/') + 1));
        Matcher name = FILE_NAME.matcher(fileName);
        if (fileName.equals(steps[3] + ".jar")
            || (name.matches() && name.group(1).equals(steps[3]))) {
          return folders.get(folders.size() - 1);
        }
      }
    }
    return folders.size() == 1 && !FILE_NAME.matcher(fileName).matches() ? folders.get(0) : null;
  }

  private @Nullable String resolved(@Nullable String value) {
    if (value == null || !value.contains("${")) {
      return value;
    } else if (value.equals("${project.version}") || value.equals("${project.parent.version}")) {
      return version;
    }
    String property =
        value.endsWith("}") ? element(value.substring(2, value.length() - 1), pom) : null;
    return property == null || property.contains("${") ? null : property;
  }

  private static @Nullable String element(String name, String xml) {
    int from = xml.indexOf("<" + name + ">");
    int to = xml.indexOf("</" + name + ">", from);
    return from < 0 || to < 0 ? null : xml.substring(from + name.length() + 2, to).strip();
  }
}
