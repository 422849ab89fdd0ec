package sample.loose.pdf;

import sample.findings.LostProvider.Exporter;

/** A provider, from a library of its own. */
public final class PdfExporter implements Exporter {
  @Override
  public String format() {
    return "pdf";
  }
}
