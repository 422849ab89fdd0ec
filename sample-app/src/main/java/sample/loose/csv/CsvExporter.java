package sample.loose.csv;

import sample.findings.LostProvider.Exporter;

/** A provider, from a library of its own. */
public final class CsvExporter implements Exporter {
  @Override
  public String format() {
    return "csv";
  }
}
