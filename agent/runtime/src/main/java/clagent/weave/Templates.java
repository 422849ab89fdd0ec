package clagent.weave;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * Reads the class in which the build has had Byte Buddy advise a stub of each {@link Target}. One
 * reader serves one hooked method, and gives the same labels each time that it is played.
 */
public final class Templates extends ClassReader {
  public static final String FILE = "clagent/weave/templates.bin";

  /** The class's name, which stands for that of the hooked class. */
  public static final String OWNER = "Hooked";

  /** The method whose call stands for the hooked method's own code. */
  public static final String BODY = "body";

  private static final byte[] BYTES = read();

  private final Map<Integer, Label> labels = new HashMap<>();
  private final String name;
  private final String descriptor;

  Templates(Target target) {
    super(BYTES);
    this.name = target.template();
    this.descriptor = target.descriptor();
  }

  void play(MethodVisitor code) {
    accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String method, String type, String signature, String[] exceptions) {
            return method.equals(name) && type.equals(descriptor) ? code : null;
          }
        },
        EXPAND_FRAMES);
  }

  @Override
  protected Label readLabel(int offset, Label[] ofThisPass) {
    labels.putIfAbsent(offset, new Label());
    ofThisPass[offset] = Objects.requireNonNull(labels.get(offset));
    return ofThisPass[offset];
  }

  private static byte[] read() {
    try (InputStream in = Templates.class.getClassLoader().getResourceAsStream(FILE)) {
      return Objects.requireNonNull(in, FILE).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
