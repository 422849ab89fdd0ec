package clagent.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.analysis.Trace;
import clagent.analysis.summary.Story;
import clagent.analysis.summary.Summary;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Puts the page together from its resources, d3 and the data. */
public final class HtmlReport {
  private static final String OURS = "clagent/report/html/";
  private static final String D3 = "META-INF/resources/webjars/d3/7.9.0/";
  private static final List<String> STYLES = List.of("page.css", "charts.css");
  private static final List<String> SCRIPTS =
      List.of(
          "dom.js",
          "address.js",
          "names.js",
          "filters.js",
          "model.js",
          "triggers.js",
          "table.js",
          "story.js",
          "graph.js",
          "evidence.js",
          "blame.js",
          "findings.js",
          "flame.js",
          "timeline.js",
          "loaders.js",
          "costs.js",
          "classes.js",
          "main.js");

  private final PageData data;

  /** The summary must have every row of costs; {@code why} words a story. */
  public HtmlReport(Path recording, Trace trace, Summary summary, Function<Story, String> why) {
    // The page is passed on, and need not say where the recording was kept.
    String name = String.valueOf(recording.toAbsolutePath().normalize().getFileName());
    data = PageData.of(name, trace, summary, why);
  }

  public void writeTo(Writer out) throws IOException {
    String style = read(OURS, STYLES);
    String script =
        "'use strict';\n/* d3:\n%s*/\n%s%s"
            .formatted(
                read(D3, List.of("LICENSE")),
                read(D3, List.of("dist/d3.min.js")),
                read(OURS, SCRIPTS));
    String[] aroundData = read(OURS, List.of("page.html")).split("@data@", 2);
    out.write(
        aroundData[0]
            .replace("@styleHash@", hash(style))
            .replace("@scriptHash@", hash(script))
            .replace("@style@", style));
    // Gson escapes < and >, so no name can end the element.
    new Gson().toJson(data, out);
    out.write(aroundData[1].replace("@script@", script));
  }

  private static String read(String folder, List<String> names) throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name : names) {
      try (InputStream in = HtmlReport.class.getClassLoader().getResourceAsStream(folder + name)) {
        text.append(new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8));
      }
    }
    // A browser drops carriage returns before it checks a hash.
    return text.toString().replace("\r", "");
  }

  /** For the content security policy, which lets only these run. */
  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "sha256-" + Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
