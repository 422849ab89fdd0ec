package clagent.weave;

import clagent.classfile.ClassFile;
import clagent.classfile.Pool;
import java.util.ArrayList;
import java.util.List;

/** A target as one class has it, with the first local variable slot that it leaves free. */
record HookedMethod(Target target, int freeSlot) {
  static HookedMethod initializerOf(ClassFile file) {
    return new HookedMethod(Targets.INITIALIZER, file.pool.u2(file.initializerCode() + 2));
  }

  /** The targets for which the class has code. */
  static List<HookedMethod> among(List<Target> targets, ClassFile file) {
    List<HookedMethod> found = new ArrayList<>(0);
    for (int i = 0; i < targets.size(); i++) {
      Target target = targets.get(i);
      int code = file.codeOf(target.isStatic(), target.name(), target.descriptor());
      if (code > 0) {
        found.add(new HookedMethod(target, file.pool.u2(code + 2)));
      }
    }
    return found;
  }

  /** Those that may be a loader's: no more can be said before the superclass is loaded. */
  static List<HookedMethod> ofLoader(ClassFile file) {
    Pool pool = file.pool;
    int superclass = file.superclass() == 0 ? 0 : pool.first(file.superclass());
    if (superclass == 0 || pool.is(superclass, "java/lang/Object")) {
      return new ArrayList<>(0);
    }
    List<HookedMethod> found = among(Targets.OF_LOADERS, file);
    boolean closes = false;
    for (int i = 0; i < found.size(); i++) {
      Point point = found.get(i).target.point();
      if (point == Point.LOAD || point == Point.FIND) {
        return found;
      }
      closes |= point == Point.LOADER_CLOSED;
    }
    // Many classes can be closed or have resources. This may be a loader where its superclass is
    // named like one, or is the program's own and this class is the one to make it closeable.
    boolean mayBeLoader =
        pool.endsWith(superclass, "Loader")
            || (closes
                && file.implementsOneEndingIn("Closeable")
                && !pool.startsWith(superclass, "java"));
    if (!mayBeLoader) {
      found.clear();
    }
    return found;
  }
}
