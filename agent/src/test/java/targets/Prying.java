package targets;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Prints what it can see of the agent's libraries and of the JDK's internals. */
public final class Prying {
  public static void main(String[] args) throws IOException {
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    for (String name :
        List.of(
            "net.bytebuddy.ByteBuddy",
            "io.micrometer.core.instrument.Meter",
            "picocli.CommandLine",
            "com.google.gson.Gson",
            "org.jspecify.annotations.Nullable",
            "clagent.Stderr")) {
      try {
        System.out.println(loader.loadClass(name));
      } catch (ClassNotFoundException e) {
        System.out.println("no " + name);
      }
      System.out.println(loader.getResource(name.replace('.', '/') + ".class"));
    }
    System.out.println(Collections.list(loader.getResources("META-INF/services/")));
    Module base = Object.class.getModule();
    Module own = Prying.class.getModule();
    System.out.println(
        base.getPackages().stream().filter(name -> base.isOpen(name, own)).sorted().toList());
    System.out.println(base.isExported("jdk.internal.misc", own));
    System.out.println(Thread.currentThread().getContextClassLoader().getName());
    // Programs wait for their own threads by watching this group.
    Thread[] group = new Thread[16];
    System.out.println(
        Stream.of(group).limit(Thread.enumerate(group)).map(Thread::getName).toList());
  }
}
