package benchmarks;

import java.util.Collections;
import java.util.Locale;

/** A Markdown table, printed row by row. */
public final class Table {
  private final int[] widths;

  public Table(String title, String... columns) {
    widths = new int[columns.length];
    for (int i = 0; i < columns.length; i++) {
      widths[i] = columns[i].length();
    }
    System.out.printf("%n### %s%n%n", title);
    row((Object[]) columns);
    row(Collections.nCopies(columns.length, "---").toArray());
  }

  public void row(Object... cells) {
    StringBuilder line = new StringBuilder("|");
    for (int i = 0; i < cells.length; i++) {
      line.append(String.format(" %-" + widths[i] + "s |", cells[i]));
    }
    System.out.println(line);
  }

  /** A number; a dash where there is none, as for a ratio to something that was not run. */
  public static String number(double value, int decimals) {
    return Double.isFinite(value) ? String.format(Locale.ROOT, "%." + decimals + "f", value) : "-";
  }

  public static String megabytes(long bytes) {
    return number(bytes / (double) (1 << 20), 1);
  }
}
