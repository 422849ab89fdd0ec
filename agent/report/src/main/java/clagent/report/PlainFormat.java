package clagent.report;

/** The formats of {@code why} and {@code diff}. */
enum PlainFormat {
  TEXT,
  JSON
}
