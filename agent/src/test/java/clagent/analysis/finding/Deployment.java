package clagent.analysis.finding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.analysis.Names;
import clagent.testing.Archive;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import targets.errors.Host;

/** An application that was built against release 2.0 of a library, and that library's releases. */
final class Deployment {
  private static final String USES =
      """
      package app;
      import core.*;
      import java.lang.invoke.*;
      public class Uses {
        static Object keep(String key, Object value) {
          System.getProperties().putIfAbsent(key, value);
          return System.getProperties().get(key);
        }
        public static class Method implements Runnable { public void run() { new Parser().parse("", 1); } }
        public static class Field implements Runnable { public void run() { Parser.depth++; } }
        public static class Abstract implements Runnable {
          public void run() { Codec codec = new Plain(); codec.flush(); }
        }
        public static class Private implements Runnable { public void run() { Parser.reset(); } }
        public static class Interface implements Runnable { public void run() { Shape.of(); } }
        public static class Internal implements Runnable { public void run() { sun.security.x509.X500Name.asX500Name(null); } }
        public static class Verified implements Runnable { public void run() { Narrowing.run(); } }
        static class Narrowing { static Base run() { return new Leaf(); } }
        public static class Reference implements Runnable { public void run() { Runnable r = Parser::warm; r.run(); } }
        public static class Hidden implements Runnable { public void run() { Parser.flushAll(); } }
        public static class Gone implements Runnable { public void run() { new Added(); } }
        public static class AlsoGone implements Runnable { public void run() { new Newest(); } }
        public static class Shaded implements Runnable { public void run() { new org.text.Fresh(); } }
        public static class Boot implements Runnable { public void run() { new boot.Packed(); } }
        public static class Versioned implements Runnable { public void run() { new future.Variant(); } }
        public static class Apart implements Runnable { public void run() { new apart.Neighbour(); } }
        public static class Stale implements Runnable { public void run() { new stale.Former(); } }
        public static class Twin implements Runnable { public void run() { new javax.inject.Named(); } }
        public static class Jaxb implements Runnable { public void run() { new javax.xml.bind.JAXB(); } }
        public static class Sql implements Runnable { public void run() { new java.sql.Date(0); } }
        public static class Subclass implements Runnable { public void run() { new Child(); } }
        static class Child extends parent.Parent {}
        public static class Lookup implements Runnable {
          public void run() {
            try {
              MethodHandles.lookup().findStatic(Parser.class, "looked", MethodType.methodType(void.class));
            } catch (ReflectiveOperationException absent) {}
          }
        }
        public static class Probe implements Runnable {
          public void run() {
            try { new optional.Probed(); } catch (NoClassDefFoundError absent) {}
            try { Parser.probed(); } catch (Throwable absent) {}
            Runnable factory = () -> new optional.Probed().hashCode();
            try { factory.run(); } catch (Throwable absent) {}
          }
        }
        public static class CatchAll implements Runnable {
          public void run() {
            try { new logged.Logged(); } catch (Throwable fault) { System.out.println(fault); }
          }
        }
        public static class Wrapped implements Runnable {
          public void run() {
            try { new wrapped.Wrapped(); } catch (NoClassDefFoundError e) { throw new IllegalStateException(e); }
          }
        }
        public static class Again implements Runnable {
          public void run() {
            for (int i = 0; i < 3; i++) {
              try { new again.Again(); } catch (Throwable fault) { System.out.println(fault); }
            }
          }
        }
        public static class Session implements Runnable { public void run() { ((Account) keep("a", new Account())).hashCode(); } }
        public static class Implementor implements Runnable { public void run() { ((Codec) keep("c", new Plain())).flush(); } }
        public static class Unrelated implements Runnable { public void run() { ((Leaf) keep("u", new Parser())).hashCode(); } }
        public static class Constraint implements Runnable { public void run() { new Token(); Parser.token().hashCode(); } }
        public static class Late implements Runnable { public void run() { new Farewell(); } }
        public static class Tardy implements Runnable { public void run() { new Goodbye(); } }
        static class Goodbye {}
        static class Farewell {}
        public static class Native implements Runnable { public void run() { System.load(System.getProperty("library")); } }
        public static class Fatal implements Runnable { public void run() { new fatal.Fatal(); } }
        public static void main(String[] args) throws Exception {
          switch (args[0]) {
            case "die" -> new Method().run();
            case "hide" -> {
              try { new Added(); } catch (LinkageError e) { throw new IllegalStateException("no cause"); }
            }
            case "ask" -> Class.forName("core.Added");
            default -> {
              try { new Gone().run(); } catch (Throwable fault) { System.exit(3); }
            }
          }
        }
      }""";

  private static final String POM =
      """
      <project><properties><core.version>2.0</core.version></properties><dependencies>
      <dependency><groupId>org.example</groupId><artifactId>core</artifactId><version>${core.version}</version></dependency>
      </dependencies></project>""";

  private static Path folder;

  private Deployment() {}

  static Found found(Jdk jdk, FindingKind kind) throws Exception {
    return Found.in(host(jdk), kind);
  }

  static Fork host(Jdk jdk) throws IOException {
    return Fork.on(jdk).target(Host.class, folder().toString());
  }

  /** The application on the class path, with the old release. */
  static Fork main(Jdk jdk, String how) throws IOException {
    return Fork.on(jdk)
        .program(
            "-cp",
            folder().resolve("app-1.0.jar") + File.pathSeparator + folder().resolve("core-1.0.jar"),
            "app.Uses",
            how);
  }

  private static synchronized Path folder() throws IOException {
    if (folder == null) {
      Path made = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "deployment");
      writeJars(made);
      Path lent =
          Path.of(System.getProperty("java.home"), "lib", System.mapLibraryName("syslookup"));
      for (String name : List.of("engine", "orders", "billing")) {
        Files.copy(lent, made.resolve(System.mapLibraryName(name)));
      }
      folder = made;
    }
    return folder;
  }

  private static void writeJars(Path to) throws IOException {
    List<String> sources =
        new ArrayList<>(
            List.of(
                USES,
                """
            package core; public class Parser {
              public static int depth; public void parse(String text, int flags) {}
              public static void reset() {} public static void warm() {} public static void probed() {}
              public static void flushAll() {} public static Token token() { return new Token(); }
              static void inPackage() {}
            }""",
                "package core; public interface Codec { void flush(); }",
                "package core; public class Plain implements Codec { public void flush() {} }",
                "package core; public class Shape { public static void of() {} }",
                "package core; public class Leaf extends Base {}",
                "package core; public class Extra implements Runnable { public void run() { Parser.inPackage(); } }"));
    for (String name :
        "core.Base core.Added org.text.Fresh shaded.org.text.Fresh core.Newest boot.Packed future.Variant apart.Neighbour stale.Former core.Account core.Token javax.inject.Named jakarta.inject.Named javax.xml.bind.JAXB parent.Parent optional.Probed logged.Logged wrapped.Wrapped again.Again fatal.Fatal"
            .split(" ", -1)) {
      sources.add(
          "package " + Names.packageOf(name) + "; public class " + Names.simple(name) + " {}");
    }
    Path built = compile(to.resolve("2.0"), sources);
    Path old =
        compile(
            to.resolve("1.0"),
            List.of(
                "package core; public class Parser { public static long depth; public void parse(String text) {} private static void reset() {} }",
                "package core; public interface Codec { void flush(); }",
                "package core; public abstract class Base implements Codec {}",
                "package core; public interface Shape { static void of() {} }",
                "package org.text; public class Old {}",
                "package core; public class Leaf {}"));
    // As if Plain had been compiled before Codec had the method.
    Files.writeString(
        old.resolve("core/Plain.class"),
        Files.readString(built.resolve("core/Plain.class"), StandardCharsets.ISO_8859_1)
            .replace("flush", "close"),
        StandardCharsets.ISO_8859_1);
    jar(built, name -> name.startsWith("app/"))
        .file("META-INF/maven/org.example/app/pom.xml", POM.getBytes(UTF_8))
        .file(
            "META-INF/maven/org.example/app/pom.properties",
            "artifactId=app\nversion=1.0".getBytes(UTF_8))
        .write(to.resolve("app-1.0.jar"));
    jar(built, name -> name.startsWith("core/") && !name.contains("Extra"))
        .write(to.resolve("core-2.0.jar"));
    jar(built, name -> name.contains("Extra")).write(to.resolve("extra-1.0.jar"));
    jar(built, name -> name.matches("(apart|stale)/.*")).write(to.resolve("apart-1.0.jar"));
    Archive twins = jar(built, name -> name.matches("(jakarta|shaded)/.*"));
    for (String path :
        List.of(
            "BOOT-INF/classes/boot/Packed.class",
            "BOOT-INF/classes/jakarta/inject/Named.class",
            "META-INF/versions/9/future/Variant.class")) {
      twins.file(path, Files.readAllBytes(built.resolve(path.replaceFirst(".*(classes|9)/", ""))));
    }
    twins.write(to.resolve("twins-4.0.jar"));
    jar(old, name -> true).write(to.resolve("core-1.0.jar"));
  }

  private static Path compile(Path root, List<String> sources) throws IOException {
    Path classes = root.resolve("classes");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-nowarn",
                "-source",
                "17",
                "-target",
                "17",
                "--add-exports",
                "java.base/sun.security.x509=ALL-UNNAMED",
                "-d",
                classes.toString()));
    for (String source : sources) {
      String name =
          source.replaceFirst(
              "(?s)package ([\\w.]+);.*?(?:class|interface) (\\w+).*", "$1/$2.java");
      Files.createDirectories(root.resolve(name).getParent());
      arguments.add(Files.writeString(root.resolve(name), source).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return classes;
  }

  private static Archive jar(Path classes, Predicate<String> wanted) throws IOException {
    Archive jar = new Archive();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
        if (wanted.test(name)) {
          jar.file(name, Files.readAllBytes(file));
        }
      }
    }
    return jar;
  }
}
