package clagent.report;

import clagent.analysis.Words;
import clagent.format.Terminal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Text for a terminal. Every line passes through here, so no name can act as a control code. */
final class Page {
  static final int WIDTH = 110;
  static final int ROWS = 5;

  private final StringBuilder text = new StringBuilder();
  private final int width;

  Page() {
    this(WIDTH);
  }

  Page(int width) {
    this.width = width;
  }

  /** Starts a section. */
  void heading(String title) {
    gap();
    wrapped(0, title);
  }

  void gap() {
    if (!text.isEmpty()) {
      line("");
    }
  }

  void line(String line) {
    text.append(Terminal.printable(line).stripTrailing()).append(System.lineSeparator());
  }

  /** Breaks at spaces only, so that a name can be copied whole. */
  void wrapped(int indent, String sentence) {
    int from = 0;
    for (int margin = indent; from < sentence.length(); margin = indent + 2) {
      int limit = from + Math.max(width / 2, width - margin);
      int end = limit >= sentence.length() ? sentence.length() : sentence.lastIndexOf(' ', limit);
      if (end <= from) {
        end = sentence.indexOf(' ', limit) < 0 ? sentence.length() : sentence.indexOf(' ', limit);
      }
      line(" ".repeat(margin) + sentence.substring(from, end));
      from = end + 1;
    }
  }

  /** Writes the first items, and how many are left. */
  <T> void list(int indent, List<T> items, int limit, Consumer<T> writer) {
    items.stream().limit(limit).forEach(writer);
    if (items.size() > limit) {
      wrapped(indent, "and " + Words.number(items.size() - limit) + " more");
    }
  }

  <T> void sentences(int indent, List<T> items, int limit, Function<T, String> sentence) {
    list(indent, items, limit, item -> wrapped(indent, sentence.apply(item)));
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
