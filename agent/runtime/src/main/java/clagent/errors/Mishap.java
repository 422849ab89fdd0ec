package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.format.ErrorKind;
import clagent.hotspot.ThrowableFields;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import org.jspecify.annotations.Nullable;

/**
 * What a hook knows of an error without looking at the stack.
 *
 * @param message the error's own; empty where it has none
 * @param className the class that was missed or failed
 * @param loader the loader that was at work, if one was
 * @param defining the class that it was defining
 * @param leaving whether the error is already on its way out of the hooked method
 */
public record Mishap(
    ErrorKind kind,
    String message,
    @Nullable String className,
    @Nullable KnownLoader loader,
    @Nullable String defining,
    boolean leaving) {
  private static final String FAILED_EARLIER = "Could not initialize class ";

  /** Sorts an error that is being constructed; null for one that is none of our business. */
  public static @Nullable Mishap of(
      Throwable made, @Nullable KnownLoader loader, @Nullable String defining) {
    String message = Objects.requireNonNullElse(ThrowableFields.messageOf(made), "");
    ErrorKind kind = kindOf(made, message);
    String className =
        kind == ErrorKind.FAILED_CLASS_USED
            ? message.substring(FAILED_EARLIER.length())
            : kind == ErrorKind.MISSING_CLASS
                ? elementOf(message.replace('/', '.'))
                : kind == ErrorKind.FAILED_CAST ? Casts.constrainedIn(message) : null;
    return kind == null ? null : new Mishap(kind, message, className, loader, defining, false);
  }

  public Mishap about(ErrorKind other, KnownLoader at) {
    return new Mishap(other, message, className, at, defining, leaving);
  }

  /** The same for errors that differ only in where they are made. */
  String text() {
    return kind.name() + (message.isEmpty() ? className : message);
  }

  private static @Nullable ErrorKind kindOf(Throwable made, String message) {
    if (made instanceof NoClassDefFoundError || made instanceof ClassNotFoundException) {
      if (message.startsWith(FAILED_EARLIER)) {
        return ErrorKind.FAILED_CLASS_USED;
      } else if (message.contains("(wrong name: ")) {
        return ErrorKind.REFUSED_DEFINITION;
      }
      // With other words it is the program's own, and tells of a miss in its own way.
      return message.isEmpty() || message.contains(" ") ? null : ErrorKind.MISSING_CLASS;
    } else if (made instanceof IncompatibleClassChangeError || made instanceof VerifyError) {
      return ErrorKind.INCOMPATIBLE_CLASS;
    } else if (message.startsWith("loader constraint violation")) {
      return ErrorKind.FAILED_CAST;
    } else if (made instanceof UnsatisfiedLinkError) {
      return message.endsWith(" loaded in another classloader")
          ? ErrorKind.NATIVE_LIBRARY_CONFLICT
          : null;
    } else if (made instanceof ClassFormatError
        || made instanceof ClassCircularityError
        || message.contains(" attempted duplicate ")) {
      return ErrorKind.REFUSED_DEFINITION;
    }
    return made instanceof ServiceConfigurationError ? ErrorKind.SERVICE_ERROR : null;
  }

  private static String elementOf(String name) {
    return name.startsWith("[") && name.endsWith(";")
        ? name.substring(name.indexOf('L') + 1, name.length() - 1)
        : name;
  }
}
