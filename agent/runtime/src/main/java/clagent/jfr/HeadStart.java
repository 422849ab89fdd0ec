package clagent.jfr;

import clagent.classes.Fields;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.internal.misc.Unsafe;

/**
 * Does a part of JFR's start for it, on another thread. Much of that is loading event classes and
 * parsing their annotations, which the JDK does only once.
 */
public final class HeadStart {
  private HeadStart() {}

  public static void give() throws ClassNotFoundException {
    parse(Events.usualTypes());
    if (Runtime.version().feature() == 25) { // Each release keeps its lists elsewhere.
      parse(Arrays.asList(listed("JDKEvents", "eventClasses", Object[].class)));
      Map<?, ?> mirrors = listed("MirrorEvents", "mirrorLookup", Map.class);
      parse(new ArrayList<>(mirrors.values()));
    }
    Unsafe.getUnsafe().ensureClassInitialized(Destination.class); // Finding the pid is slow.
  }

  private static <T> T listed(String owner, String field, Class<T> type)
      throws ClassNotFoundException {
    Class<?> holder = Class.forName("jdk.jfr.internal." + owner, true, null);
    return Objects.requireNonNull(Fields.staticOf(holder, field, type));
  }

  private static void parse(List<?> eventClasses) {
    for (Object eventClass : eventClasses) {
      Class<?> type = (Class<?>) eventClass;
      Annotation[] unused = type.getAnnotations();
      for (Field field : type.getDeclaredFields()) {
        unused = field.getAnnotations();
      }
    }
  }
}
