package clagent.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a loader loaded, in the words of whoever deployed it: webapps/shop, plugin.jar. */
public final class Origins {
  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]+");
  private static final Pattern WEB_APPLICATION = Pattern.compile("[!*]?[/\\\\]WEB-INF[/\\\\]");

  /** Jetty unpacks shop.war to jetty-HOST-PORT-shop_war-_shop-any-RANDOM/webapp. */
  private static final Pattern UNPACKED_BY_JETTY =
      Pattern.compile("jetty-.*?-\\d+-(.+)_war-.*-\\d+/webapp");

  private Origins() {}

  /** From the files and folders of its classes, first class first; null where there is none. */
  public static @Nullable String of(Collection<String> sources) {
    for (String source : sources) {
      Matcher inside = WEB_APPLICATION.matcher(source);
      if (inside.find()) {
        String application = lastTwo(source.substring(0, inside.start()));
        Matcher unpacked = UNPACKED_BY_JETTY.matcher(application);
        return unpacked.matches() ? unpacked.group(1) + ".war" : application;
      }
    }
    return sources.stream().findFirst().map(Origins::brief).orElse(null);
  }

  /** A URL's path as the file's: its escapes undone, where they are well formed. */
  public static String ofUrlPath(String path) {
    try {
      return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return path;
    }
  }

  private static String brief(String source) {
    String archive = source.endsWith("!/") ? source.substring(0, source.length() - 2) : source;
    return archive.contains(".jar") ? Names.shortSource(archive) : lastTwo(source);
  }

  private static String lastTwo(String path) {
    String[] parts = SEPARATOR.splitAsStream(path).toArray(String[]::new);
    return parts.length < 2 ? path : parts[parts.length - 2] + "/" + parts[parts.length - 1];
  }
}
