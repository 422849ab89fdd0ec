package clagent.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Opcodes;

/** A jar to write, of empty classes that differ by release. */
public final class Archive {
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  public Archive manifest(String lines) {
    return file("META-INF/MANIFEST.MF", ("Manifest-Version: 1.0\n" + lines + "\n").getBytes(UTF_8));
  }

  public Archive with(String className, int release) {
    return with("", className, release);
  }

  public Archive with(String folder, String className, int release) {
    String name = className.replace('.', '/');
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
    writer.visitSource("release " + release, null);
    return file(folder + name + ".class", writer.toByteArray());
  }

  public Archive file(String name, byte[] content) {
    files.put(name, content);
    return this;
  }

  /** Inner jars are stored as they are, as Spring Boot requires. */
  public byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (var file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        if (file.getKey().endsWith(".jar")) {
          CRC32 crc = new CRC32();
          crc.update(file.getValue());
          entry.setMethod(ZipEntry.STORED);
          entry.setSize(file.getValue().length);
          entry.setCrc(crc.getValue());
        }
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  public String write(Path jar) throws IOException {
    Files.createDirectories(jar.getParent());
    return Files.write(jar, bytes()).toString();
  }

  public String unpack(Path directory) throws IOException {
    for (var file : files.entrySet()) {
      Files.createDirectories(directory.resolve(file.getKey()).getParent());
      Files.write(directory.resolve(file.getKey()), file.getValue());
    }
    return directory + "/";
  }
}
