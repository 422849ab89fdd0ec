package targets.triggers;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Reflection, and the JDK code that is built on it. */
public final class Reflective {
  private static final String PREFIX = "targets.triggers.Reflective$";

  static class NamedBase {
    static int n = 1;
  }

  static class Named extends NamedBase {
    static int n = 1;
  }

  static class Flagged {
    static int n = 1;
  }

  static class BuiltBase {
    static int n = 1;
  }

  static class Built extends BuiltBase {}

  static class InvokedBase {
    static int n = 1;
  }

  static class Invoked extends InvokedBase {
    static int n = 1;

    static void call() {}
  }

  static class Got {
    static int n = 1;
  }

  static class FieldOwner {
    public static int n = 1;
  }

  static class FieldHeir extends FieldOwner {
    static int own = 1;
  }

  static class Ensured {
    static int n = 1;
  }

  static class AllocatedBase {
    static int n = 1;
  }

  static class Allocated extends AllocatedBase {
    static int n = 1;
  }

  static class Inspected {
    static int n = 1;
  }

  static class Beneath {
    static int n = 1;
  }

  static class Stored implements Serializable {
    private static final long serialVersionUID = 1;
    static int n = 1;
  }

  enum Level {
    LOW
  }

  interface Proxied {
    Object MARK = new Object();

    default void act() {}
  }

  public static void main(String[] args) throws Exception {
    // initializes(Named, REFLECTION, scenario=2) loads(Named, REFLECTION)
    // initializes(NamedBase, SUPERCLASS, onBehalfOf=Named)
    Class.forName(PREFIX + "Named");
    // initializes(Flagged, REFLECTION) loads(Flagged, REFLECTION)
    Class.forName(PREFIX + "Flagged", true, Reflective.class.getClassLoader());
    // initializes(BuiltBase, SUPERCLASS, onBehalfOf=Built)
    Built.class.getDeclaredConstructor().newInstance();
    // initializes(Invoked, REFLECTION) initializes(InvokedBase, SUPERCLASS, onBehalfOf=Invoked)
    Invoked.class.getDeclaredMethod("call").invoke(null);
    Got.class.getDeclaredField("n").getInt(null); // initializes(Got, REFLECTION)
    // initializes(FieldOwner, REFLECTION) state(FieldHeir, NOT_INITIALIZED)
    FieldHeir.class.getField("n").setInt(null, 2);
    MethodHandles.lookup().ensureInitialized(Ensured.class); // initializes(Ensured, REFLECTION)
    Class<?> unsafe = Class.forName("sun.misc.Unsafe");
    Field theUnsafe = unsafe.getDeclaredField("theUnsafe");
    theUnsafe.setAccessible(true);
    Method allocateInstance = unsafe.getMethod("allocateInstance", Class.class);
    // initializes(Allocated, REFLECTION)
    // initializes(AllocatedBase, SUPERCLASS, onBehalfOf=Allocated)
    allocateInstance.invoke(theUnsafe.get(null), Allocated.class);
    System.out.println(Enum.valueOf(Level.class, "LOW")); // initializes(Level, REFLECTION)
    // state(Inspected, NOT_INITIALIZED)
    System.out.println(Inspected.class.getDeclaredField("n").getName());
    Reflective.class.getDeclaredMethod("calledByReflection").invoke(null);
    Class<?>[] interfaces = {Proxied.class};
    // initializes(Proxied, DEFAULT_METHOD_INTERFACE)
    Proxy.newProxyInstance(Proxied.class.getClassLoader(), interfaces, (p, m, a) -> null);
    try (ObjectInputStream in = new ObjectInputStream(streamOf(PREFIX + "Stored"))) {
      System.out.println(in.readObject().getClass()); // initializes(Stored, REFLECTION)
    }
  }

  static void calledByReflection() {
    new Beneath(); // initializes(Beneath, NEW)
  }

  /** A serialized object with no fields, written without touching its class. */
  private static InputStream streamOf(String className) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeShort(ObjectOutputStream.STREAM_MAGIC);
    out.writeShort(ObjectOutputStream.STREAM_VERSION);
    out.write(ObjectOutputStream.TC_OBJECT);
    out.write(ObjectOutputStream.TC_CLASSDESC);
    out.writeUTF(className);
    out.writeLong(1);
    out.write(ObjectOutputStream.SC_SERIALIZABLE);
    out.writeShort(0);
    out.write(ObjectOutputStream.TC_ENDBLOCKDATA);
    out.write(ObjectOutputStream.TC_NULL);
    return new ByteArrayInputStream(bytes.toByteArray());
  }
}
