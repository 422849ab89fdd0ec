package clagent.jars;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.classes.Source;
import clagent.format.SourceKind;
import clagent.testing.Archive;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathIndexTest {
  @TempDir Path folder;

  @Test
  void onlyACopyWithOtherBytesIsContested() throws IOException {
    String a = new Archive().with("p.Same", 1).with("p.Größe", 1).write(folder.resolve("a.jar"));
    String b = new Archive().with("p.Same", 1).with("p.Größe", 2).write(folder.resolve("b.jar"));
    PathIndex index = index(a, b);
    assertThat(index.contested()).containsExactly("p.Größe");
    assertThat(index.differingCopies("p.Größe", a)).containsExactly(b);
  }

  @Test
  void moduleDescriptorsAreNotClasses() throws IOException {
    String a = new Archive().with("module-info", 1).write(folder.resolve("a.jar"));
    String b = new Archive().with("module-info", 2).write(folder.resolve("b.jar"));
    assertThat(index(a, b).entries).extracting(PathIndex.Entry::classCount).containsExactly(0, 0);
  }

  @Test
  void aMultiReleaseJarCountsWithTheVersionThatThisJvmTakes() throws IOException {
    Archive versions =
        new Archive()
            .with("p.A", 1)
            .with("META-INF/versions/11/", "p.A", 3)
            .with("META-INF/versions/9/", "p.A", 2)
            .with("META-INF/versions/99/", "p.A", 4);
    String undeclared = versions.write(folder.resolve("undeclared.jar"));
    String multi = versions.manifest("Multi-Release: true").write(folder.resolve("multi.jar"));
    String third = new Archive().with("p.A", 3).write(folder.resolve("third.jar"));
    assertThat(index(multi, third, undeclared).differingCopies("p.A", multi))
        .containsExactly(undeclared);
  }

  @Test
  void aManifestsClassPathIsSearchedRightAfterItsJarAndOnlyOnce() throws IOException {
    String lib =
        new Archive().manifest("Class-Path: ../bin/app.jar").write(folder.resolve("my lib/x.jar"));
    String app =
        new Archive()
            .manifest("Class-Path: ../my%20lib/x.jar missing.jar")
            .write(folder.resolve("bin/app.jar"));
    String last = new Archive().with("p.A", 1).write(folder.resolve("last.jar"));
    assertThat(index(app, last).entries)
        .extracting(PathIndex.Entry::source)
        .containsExactly(app, lib, last);
  }

  @Test
  void readsTheJarsAndClassesInsideAnExecutableSpringBootJar() throws IOException {
    byte[] boot =
        new Archive()
            .with("BOOT-INF/classes/", "p.A", 1)
            .file("BOOT-INF/lib/x.jar", new Archive().with("p.A", 2).bytes())
            .bytes();
    Path jar = Files.write(folder.resolve("app.jar"), "#!/bin/sh\nexit\n".getBytes(UTF_8));
    Files.write(jar, boot, StandardOpenOption.APPEND);
    Source classes = Source.parse("jar:nested:" + jar + "/!BOOT-INF/classes/!/");
    Source olderClasses = Source.parse("jar:file:" + jar + "!/BOOT-INF/classes!/");
    Source lib = Source.parse("jar:nested:" + jar + "/!BOOT-INF/lib/x.jar!/");
    for (Source first : new Source[] {classes, olderClasses}) {
      assertThat(new PathIndex(Stream.of(first, lib).toList()).differingCopies("p.A", first.text()))
          .containsExactly(lib.text());
    }
  }

  @Test
  void aDirectorysCopyIsComparedByItsBytes() throws IOException {
    String classes = new Archive().with("p.Same", 1).with("p.A", 1).unpack(folder.resolve("out"));
    String jar = new Archive().with("p.Same", 1).with("p.A", 2).write(folder.resolve("a.jar"));
    PathIndex index = index(classes, jar);
    assertThat(index.differingCopies("p.A", classes)).containsExactly(jar);
    assertThat(index.differingCopies("p.Same", classes)).isEmpty();
  }

  @Test
  void readsAJarOfMoreEntriesThanTheOldZipFormatHolds() throws IOException {
    Archive large = new Archive();
    for (int i = 0; i < 66_000; i++) {
      large.file("p/C" + i + ".class", new byte[0]);
    }
    assertThat(index(large.write(folder.resolve("large.jar"))).entries.get(0).classCount())
        .isEqualTo(66_000);
  }

  @Test
  void aJarIsToldByItsContentWhateverItsName() throws IOException {
    String a = new Archive().manifest("Class-Path: c").with("p.A", 1).write(folder.resolve("a"));
    String b = new Archive().with("p.A", 2).write(folder.resolve("b.jar.1"));
    String c = new Archive().with("p.A", 3).write(folder.resolve("c"));
    Path script = Files.writeString(folder.resolve("Script.groovy"), "println 1");

    assertThat(index(a, b).differingCopies("p.A", a)).containsExactly(c, b);
    assertThat(Source.parse("file:" + script).kind()).isEqualTo(SourceKind.URL);
    for (String nested :
        List.of("jar:nested:%s/!lib/x.jar!/", "jar:file:%s!/lib/x.jar!/", "file:%s!/lib/x.jar")) {
      assertThat(Source.parse(nested.formatted(a)))
          .isEqualTo(new Source(a + "!/lib/x.jar", SourceKind.NESTED_JAR));
    }
  }

  @Test
  void readsSizesAndOffsetsFromZip64ExtraFields() throws IOException {
    String b = new Archive().with("p.A", 2).write(folder.resolve("b.jar"));
    Archive archive = new Archive().with("p.A", 1).manifest("Class-Path: b.jar");
    for (int fields = 1; fields < 8; fields++) {
      Path a = Files.write(folder.resolve("a.jar"), widened(archive.bytes(), fields));

      assertThat(index(a.toString()).differingCopies("p.A", a.toString())).containsExactly(b);
    }
  }

  /** Moves each entry's size (bit 0), stored size (1) and offset (2) into an extra field. */
  private static byte[] widened(byte[] zip, int fields) {
    ByteBuffer in = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer out = ByteBuffer.allocate(2 * zip.length).order(ByteOrder.LITTLE_ENDIAN);
    int end = zip.length - 22;
    int directory = in.getInt(end + 16);
    int extra = 8 * Integer.bitCount(fields);
    out.put(zip, 0, directory);
    for (int at = directory; at < end; at += 46 + in.getShort(at + 28)) {
      int header = out.position();
      out.put(zip, at, 46 + in.getShort(at + 28)).putShort(header + 30, (short) (4 + extra));
      out.putShort((short) 1).putShort((short) extra);
      int[] places = {24, 20, 42};
      for (int bit = 0; bit < 3; bit++) {
        if ((fields >> bit & 1) != 0) {
          out.putLong(in.getInt(at + places[bit])).putInt(header + places[bit], -1);
        }
      }
    }
    int newEnd = out.position();
    out.put(zip, end, 22).putInt(newEnd + 12, newEnd - directory);
    return Arrays.copyOf(out.array(), out.position());
  }

  @Test
  void aDamagedJarNeverCostsTheOthers() throws IOException {
    String good = new Archive().with("p.A", 1).write(folder.resolve("good.jar"));
    byte[] whole =
        new Archive()
            .manifest("Multi-Release: true\nClass-Path: x.jar")
            .with("p.A", 2)
            .with("META-INF/versions/9/", "p.A", 3)
            .bytes();
    Random random = new Random(1);
    for (int i = 0; i < 3_000; i++) {
      byte[] damaged = whole.clone();
      for (int changes = 0; changes < 3; changes++) {
        damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      }
      String bad = Files.write(folder.resolve("bad.jar"), damaged).toString();
      assertThat(index(bad, good).entries).contains(new PathIndex.Entry(good, true, 1, false));
    }
  }

  private static PathIndex index(String... paths) {
    return new PathIndex(Stream.of(paths).map(path -> Source.parse("file:" + path)).toList());
  }
}
