package clagent.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;

/** The jars that hosts are made of: real ones that the build fetched, and ours of test programs. */
final class Jars {
  private Jars() {}

  /** By artifact id. */
  static Path fetched(String name) {
    return Path.of("target", "hosts", name + ".jar").toAbsolutePath();
  }

  /** The test programs, and these fetched jars. */
  static String classPath(String... names) {
    StringJoiner path = new StringJoiner(File.pathSeparator).add(Built.TARGETS.toString());
    for (String name : names) {
      path.add(fetched(name).toString());
    }
    return path.toString();
  }

  /** A new jar of these test programs, with their nested classes. */
  static Path of(Map<String, String> attributes, Class<?>... programs) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    attributes.forEach(manifest.getMainAttributes()::putValue);
    Path jar = Built.newDirectory("jar").resolve(programs[0].getSimpleName() + ".jar");
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      for (Class<?> program : programs) {
        for (Class<?> type : program.getNestMembers()) {
          String file = type.getName().replace('.', '/') + ".class";
          out.putNextEntry(new ZipEntry(file));
          Files.copy(Built.TARGETS.resolve(file), out);
        }
      }
    }
    return jar;
  }

  /** Runs one of a JDK's tools, which must succeed. Arguments are taken as text. */
  static void tool(Jdk jdk, String name, Object... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(jdk.tool(name)));
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%n%s", command, output).isZero();
  }
}
