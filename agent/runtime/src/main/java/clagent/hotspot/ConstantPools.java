package clagent.hotspot;

import java.util.ArrayList;
import java.util.List;
import jdk.internal.access.SharedSecrets;
import jdk.internal.reflect.ConstantPool;
import org.jspecify.annotations.Nullable;

/** The JVM's own constant pool of a class. A redefinition may have moved its indexes. */
public final class ConstantPools {
  static {
    try {
      if (!textsOf(ConstantPools.class).contains("textsOf")) {
        Feature.INDIRECT_TRIGGERS.turnOff("a constant pool cannot be read");
      }
      for (int index = 1; index < 8; index++) {
        loadedClassAt(ConstantPools.class, index);
      }
    } catch (RuntimeException | LinkageError changed) {
      Feature.INDIRECT_TRIGGERS.turnOff(changed.toString());
    }
  }

  private ConstantPools() {}

  /** Null where that entry is no class, or one that is not loaded. */
  public static @Nullable Class<?> loadedClassAt(Class<?> owner, int index) {
    ConstantPool pool = of(owner);
    return pool != null && index < pool.getSize() && pool.getTagAt(index) == ConstantPool.Tag.CLASS
        ? pool.getClassAtIfLoaded(index)
        : null;
  }

  public static @Nullable String textAt(Class<?> owner, int index) {
    return textAt(of(owner), index);
  }

  public static List<String> textsOf(Class<?> owner) {
    ConstantPool pool = of(owner);
    List<String> texts = new ArrayList<>();
    for (int index = 1; pool != null && index < pool.getSize(); index++) {
      String text = textAt(pool, index);
      if (text != null) {
        texts.add(text);
      }
    }
    return texts;
  }

  private static @Nullable String textAt(@Nullable ConstantPool pool, int index) {
    return pool != null && index < pool.getSize() && pool.getTagAt(index) == ConstantPool.Tag.UTF8
        ? pool.getUTF8At(index)
        : null;
  }

  private static @Nullable ConstantPool of(Class<?> owner) {
    return Feature.INDIRECT_TRIGGERS.isOn()
        ? SharedSecrets.getJavaLangAccess().getConstantPool(owner)
        : null;
  }
}
