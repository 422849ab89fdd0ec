package clagent.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.tools.attach.VirtualMachine;
import com.sun.tools.attach.VirtualMachineDescriptor;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.SortedMap;
import java.util.TreeMap;

/** The only user of the module jdk.attach, which a Java runtime may lack. */
final class AttachApi {
  private AttachApi() {}

  /**
   * Each JVM's main class and arguments. This reads the files that jps does, and signals nobody.
   */
  static SortedMap<Long, String> visible() {
    SortedMap<Long, String> jvms = new TreeMap<>();
    for (VirtualMachineDescriptor jvm : VirtualMachine.list()) {
      jvms.put(Long.valueOf(jvm.id()), jvm.displayName());
    }
    jvms.remove(ProcessHandle.current().pid());
    return jvms;
  }

  /** By the method that jcmd uses, which the jar's manifest exports to us. */
  static String command(long pid, String command) throws Exception {
    VirtualMachine jvm = VirtualMachine.attach(Long.toString(pid));
    try (InputStream answer =
        (InputStream) jvm.getClass().getMethod("executeJCmd", String.class).invoke(jvm, command)) {
      // On JDK 17 this stream ends early if read at an offset, as readAllBytes does.
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      answer.transferTo(text);
      return text.toString(UTF_8);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Exception cause ? cause : e;
    } finally {
      jvm.detach();
    }
  }

  static void loadAgent(long pid, String jar, String argument) throws Exception {
    VirtualMachine jvm = VirtualMachine.attach(Long.toString(pid));
    try {
      jvm.loadAgent(jar, argument);
    } finally {
      jvm.detach();
    }
  }
}
