package clagent.classes;

import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.security.PrivilegedAction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Tells, under any collector, when a collection has run that could free a loader. A control is a
 * loader with one empty class, made and dropped as a real loader retires. It is no older than that
 * one, so once it has been collected the real one would have been too, had nothing held it.
 */
final class Controls {
  private static final int MAX_WAITING = 32;

  /** The class file of {@code class Control {}}, less its constructor. */
  private static final byte[] EMPTY_CLASS =
      ("\312\376\272\276\0\0\0\64\0\5"
              + "\1\0\17clagent/Control\7\0\1\1\0\20java/lang/Object\7\0\3"
              + "\0\40\0\2\0\4\0\0\0\0\0\0\0\0")
          .getBytes(StandardCharsets.ISO_8859_1);

  private static final class ControlLoader extends ClassLoader {
    /** Only a collection that unloads classes frees a loader that has one. */
    ControlLoader() {
      super("cl-agent control", null);
      defineClass(null, EMPTY_CLASS, 0, EMPTY_CLASS.length, Controls.class.getProtectionDomain());
    }
  }

  /** Beneath a hook are the program's frames, which a security manager may let make no loader. */
  private static final class Making implements PrivilegedAction<ClassLoader> {
    @Override
    public ClassLoader run() {
      return new ControlLoader();
    }
  }

  private static final class Control extends WeakReference<ClassLoader> {
    /**
     * Cleared by the first collection of any kind, which makes the control older than new objects.
     */
    final WeakReference<Object> unaged = new WeakReference<>(new Object());

    long droppedAt;

    @SuppressWarnings("removal")
    Control(long droppedAt) {
      super(java.security.AccessController.doPrivileged(new Making()));
      this.droppedAt = droppedAt;
    }
  }

  /** Oldest first. */
  private final Deque<Control> waiting = new ArrayDeque<>();

  /** Drops a control now. Between two collections, taking the last one up again does as well. */
  void drop() {
    long now = System.nanoTime();
    if (!dropAgain(now)) {
      try {
        add(new Control(now));
      } catch (OutOfMemoryError | SecurityException refused) {
        // The earlier controls still speak for the earlier loaders.
      }
    }
  }

  /** Keeps every control through the concurrent cycle that is under way, if one is. */
  synchronized void spare() {
    for (Control control : waiting) {
      ClassLoader unused = control.get();
    }
  }

  /** When the newest control that has since been collected was dropped; null if none has. */
  synchronized @Nullable Long takeCollected() {
    Long dropped = null;
    for (Iterator<Control> all = waiting.iterator(); all.hasNext(); ) {
      Control control = all.next();
      if (control.refersTo(null)) {
        dropped = control.droppedAt;
        all.remove();
      }
    }
    return dropped;
  }

  private synchronized boolean dropAgain(long now) {
    Control last = waiting.peekLast();
    if (last == null || last.unaged.refersTo(null) || last.get() == null) {
      return false;
    }
    last.droppedAt = now;
    return true;
  }

  /** The oldest stay: a collector that takes young objects for alive frees only those. */
  private synchronized void add(Control control) {
    if (waiting.size() == MAX_WAITING) {
      waiting.removeLast();
    }
    waiting.add(control);
  }
}
