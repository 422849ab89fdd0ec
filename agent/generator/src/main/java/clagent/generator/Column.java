package clagent.generator;

import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import jdk.jfr.DataAmount;
import jdk.jfr.Timespan;
import jdk.jfr.Timestamp;

/**
 * One field of a JFR event.
 *
 * @param value an expression over the record {@code fact}
 */
record Column(String name, Storage storage, Caption caption, Measure measure, String value) {
  /** JFR's type for a field, and the method of FieldWriter that takes it. */
  enum Storage {
    TEXT("java.lang.String", "text"),
    LONG("long", "number"),
    INT("int", "number"),
    FLAG("boolean", "flag"),
    CLASS("java.lang.Class", "jdkClass"),
    LOADER("jdk.types.ClassLoader", "jdkLoader");

    final String type;
    final String method;

    Storage(String type, String method) {
      this.type = type;
      this.method = method;
    }
  }

  /** The constants of EventShape.Unit, each with JFR's annotation. */
  enum Measure {
    NONE(""),
    NANOSECONDS("@Timespan"),
    BYTES("@DataAmount"),
    MILLISECONDS_SINCE_EPOCH("@Timestamp");

    final String annotation;

    Measure(String annotation) {
      this.annotation = annotation;
    }
  }

  /** A loader takes two fields, and anything else one. */
  static List<Column> of(ExecutableElement accessor) {
    String name = accessor.getSimpleName().toString();
    String value = "fact." + name + "()";
    Caption caption = Caption.of(accessor);
    String type = simpleName(accessor.getReturnType());
    if (type.equals("LoaderRef")) {
      Caption id =
          new Caption(caption.label() + " Id", "Tells loaders of one name apart; -1 for none");
      return List.of(
          new Column(name, Storage.TEXT, caption, Measure.NONE, orElse(value, ".name()", "null")),
          new Column(
              name + "Id",
              Storage.LONG,
              id,
              Measure.NONE,
              orElse(value, ".id()", "LoaderRef.NONE")));
    } else if (isEnum(accessor.getReturnType())) {
      return List.of(new Column(name, Storage.TEXT, caption, Measure.NONE, value + ".name()"));
    }
    Storage storage =
        switch (type) {
          case "String" -> Storage.TEXT;
          case "long" -> Storage.LONG;
          case "int" -> Storage.INT;
          case "boolean" -> Storage.FLAG;
          case "JdkClass" -> Storage.CLASS;
          case "JdkLoader" -> Storage.LOADER;
          default ->
              throw new IllegalArgumentException("an event cannot hold a " + type + ": " + name);
        };
    return List.of(new Column(name, storage, caption, measure(accessor), value));
  }

  /** The expression that reads a component back. */
  static String read(ExecutableElement accessor) {
    TypeMirror type = accessor.getReturnType();
    String field = "event, \"" + accessor.getSimpleName();
    boolean optional =
        type.getAnnotationMirrors().stream()
            .anyMatch(mirror -> simpleName(mirror.getAnnotationType()).equals("Nullable"));
    if (isEnum(type)) {
      return "%s.valueOf(in.text(%s\"))".formatted(((DeclaredType) type).asElement(), field);
    }
    return switch (simpleName(type)) {
      case "LoaderRef" ->
          "in.%s(%s\", \"%sId\")"
              .formatted(optional ? "optionalLoader" : "loader", field, accessor.getSimpleName());
      case "long" -> "in.number(" + field + "\")";
      case "int" -> "(int) in.number(" + field + "\")";
      case "boolean" -> "in.flag(" + field + "\")";
      default -> (optional ? "in.optionalText(" : "in.text(") + field + "\")";
    };
  }

  private static String orElse(String value, String member, String otherwise) {
    return value + " == null ? " + otherwise + " : " + value + member;
  }

  private static Measure measure(ExecutableElement accessor) {
    if (accessor.getAnnotation(Timespan.class) != null) {
      return Measure.NANOSECONDS;
    } else if (accessor.getAnnotation(Timestamp.class) != null) {
      return Measure.MILLISECONDS_SINCE_EPOCH;
    }
    return accessor.getAnnotation(DataAmount.class) != null ? Measure.BYTES : Measure.NONE;
  }

  private static boolean isEnum(TypeMirror type) {
    return type instanceof DeclaredType declared
        && declared.asElement().getKind() == ElementKind.ENUM;
  }

  private static String simpleName(TypeMirror type) {
    return type instanceof DeclaredType declared
        ? declared.asElement().getSimpleName().toString()
        : type.toString();
  }
}
