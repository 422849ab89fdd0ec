package sample.findings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import sample.loaders.ClassFiles;

/** Two libraries had a services file of one name, and the fat jar kept only the second. */
public final class LostProvider {
  private static final String CSV = "sample.loose.csv.CsvExporter";
  private static final String PDF = "sample.loose.pdf.PdfExporter";

  /** The service. */
  public interface Exporter {
    String format();
  }

  private LostProvider() {}

  public static void run() throws Exception {
    Path file =
        ClassFiles.jar(
            ClassFiles.directoryOf(),
            "shop-all.jar",
            Map.of(
                ClassFiles.path(CSV),
                ClassFiles.read(CSV),
                ClassFiles.path(PDF),
                ClassFiles.read(PDF),
                "META-INF/services/" + Exporter.class.getName(),
                PDF.getBytes(UTF_8)));
    for (Exporter exporter :
        ServiceLoader.load(Exporter.class, ClassFiles.loaderOver("fat", file))) {
      say("the jar has exporters for csv and pdf, yet only " + exporter.format() + " is offered");
    }
    lookFor("SERVICE_CONFLICT: shop-all.jar holds CsvExporter, and does not list it");
  }
}
