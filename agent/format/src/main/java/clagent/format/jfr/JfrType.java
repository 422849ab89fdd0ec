package clagent.format.jfr;

/**
 * The JDK's types that events are made of, with the JDK's names for their fields: Mission Control
 * knows them by those. A field is its name, its type, and "pooled" or "list" where that applies.
 */
@SuppressWarnings({"ImmutableEnumChecker", "EnumOrdinal"}) // Ids need only hold within a chunk.
enum JfrType {
  BOOLEAN("boolean"),
  INT("int"),
  LONG("long"),
  STRING("java.lang.String"),
  SYMBOL("jdk.types.Symbol", "string STRING"),
  FRAME_TYPE("jdk.types.FrameType", "description STRING"),
  THREAD_GROUP("jdk.types.ThreadGroup", "parent THREAD_GROUP pooled", "name STRING"),
  THREAD(
      "java.lang.Thread",
      "osName STRING",
      "osThreadId LONG",
      "javaName STRING",
      "javaThreadId LONG",
      "group THREAD_GROUP pooled"),
  PACKAGE("jdk.types.Package", "name SYMBOL pooled"),
  LOADER("jdk.types.ClassLoader", "type CLASS pooled", "name SYMBOL pooled"),
  CLASS(
      "java.lang.Class",
      "classLoader LOADER pooled",
      "name SYMBOL pooled",
      "package PACKAGE pooled",
      "modifiers INT",
      "hidden BOOLEAN"),
  METHOD(
      "jdk.types.Method",
      "type CLASS pooled",
      "name SYMBOL pooled",
      "descriptor SYMBOL pooled",
      "modifiers INT",
      "hidden BOOLEAN"),
  FRAME(
      "jdk.types.StackFrame",
      "method METHOD pooled",
      "lineNumber INT",
      "bytecodeIndex INT",
      "type FRAME_TYPE pooled"),

  STACK("jdk.types.StackTrace", "truncated BOOLEAN", "frames FRAME list"),
  LABEL("jdk.jfr.Label", "value STRING"),
  DESCRIPTION("jdk.jfr.Description", "value STRING"),
  CATEGORY("jdk.jfr.Category", "value STRING list"),
  CONTENT_TYPE("jdk.jfr.ContentType"),
  TIMESTAMP("jdk.jfr.Timestamp", "value STRING"),
  TIMESPAN("jdk.jfr.Timespan", "value STRING"),
  DATA_AMOUNT("jdk.jfr.DataAmount", "value STRING");

  /** Event types are numbered from here, in the order of FactEncoder's. */
  static final int FIRST_EVENT_ID = 32;

  final String jfrName;
  final String[] fields;

  JfrType(String jfrName, String... fields) {
    this.jfrName = jfrName;
    this.fields = fields;
  }

  static JfrType named(String jfrName) {
    for (JfrType type : values()) {
      if (type.jfrName.equals(jfrName)) {
        return type;
      }
    }
    throw new IllegalArgumentException(jfrName);
  }

  /** The metadata and checkpoints have 0 and 1. */
  int id() {
    return ordinal() + 2;
  }

  boolean isAnnotation() {
    return jfrName.startsWith("jdk.jfr.");
  }

  boolean isUnit() {
    return this == TIMESTAMP || this == TIMESPAN || this == DATA_AMOUNT;
  }

  /** A parser gives such a type's one field in its place. */
  boolean isWrapper() {
    return this == SYMBOL || this == FRAME_TYPE;
  }
}
