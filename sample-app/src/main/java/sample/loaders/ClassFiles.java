package sample.loaders;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** The sample's own class files, as bytes and as temporary files that go at exit. */
public final class ClassFiles {
  private ClassFiles() {}

  public static String path(String className) {
    return className.replace('.', '/') + ".class";
  }

  public static byte[] read(String className) throws ClassNotFoundException {
    String folder = className.startsWith("sample.loose.") ? "/loose/" : "/";
    try (InputStream in = ClassFiles.class.getResourceAsStream(folder + path(className))) {
      if (in == null) {
        throw new ClassNotFoundException(className);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new ClassNotFoundException(className, e);
    }
  }

  /** Stands in for a compiler: swaps a text in the class file for another of the same length. */
  public static byte[] edit(byte[] classFile, String from, String to) {
    return new String(classFile, ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
  }

  /** A new directory with these classes in it. */
  public static Path directoryOf(String... classNames) throws IOException, ClassNotFoundException {
    Path directory = Files.createTempDirectory("sample-");
    directory.toFile().deleteOnExit();
    for (String name : classNames) {
      write(directory, path(name), read(name));
    }
    return directory;
  }

  public static Path write(Path directory, String relativePath, byte[] content) throws IOException {
    Path file = directory;
    for (Path step : Path.of(relativePath)) {
      Files.createDirectories(file);
      file = file.resolve(step);
      file.toFile().deleteOnExit();
    }
    return Files.write(file, content);
  }

  /** Writes a jar of one class. */
  public static Path jar(Path directory, String fileName, String className, byte[] classFile)
      throws IOException {
    return jar(directory, fileName, Map.of(path(className), classFile));
  }

  /** Writes a jar of these files, by path. */
  public static Path jar(Path directory, String fileName, Map<String, byte[]> files)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream jar = new JarOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        jar.putNextEntry(new JarEntry(file.getKey()));
        jar.write(file.getValue());
      }
    }
    return write(directory, fileName, bytes.toByteArray());
  }

  /** A stock loader over directories or jars, whose parent is the sample's own loader. */
  public static URLClassLoader loaderOver(String name, Path... path) throws IOException {
    URL[] urls = new URL[path.length];
    for (int i = 0; i < path.length; i++) {
      urls[i] = path[i].toUri().toURL();
    }
    return new URLClassLoader(name, urls, ClassFiles.class.getClassLoader());
  }
}
