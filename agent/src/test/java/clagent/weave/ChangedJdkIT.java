package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.commons.ClassRemapper;
import net.bytebuddy.jar.asm.commons.SimpleRemapper;
import org.junit.jupiter.api.Test;
import targets.Hello;

/** A JDK whose hooked methods are not as the agent knows them, made with --patch-module. */
class ChangedJdkIT implements Opcodes {
  private static final String HELLO = Hello.class.getName();

  @OnEachJdk
  void onAJdkAsReleasedEveryHookMatches(Jdk jdk) {
    Exit exit = Fork.on(jdk).target(Hello.class).runOnce().succeeded();

    assertThat(exit.agentLines()).noneMatch(line -> line.contains("off on this JVM"));
    assertThat(exit.trace().events("FeatureOff").texts("feature")).isEmpty();
  }

  @Test
  void aRenamedMethodTurnsOffItsOwnFeatureAndNoOther() throws IOException {
    String owner = "jdk/internal/loader/BuiltinClassLoader";
    String method = ".findClassOnClassPathOrNull(Ljava/lang/String;)Ljava/lang/Class;";

    Trace trace = runWith(owner, renaming(owner + method), "searches", "OrNull was not found");

    assertThat(trace.events("FindClass").texts("className")).isEmpty();
    trace.loads(HELLO).single().has("outcome", "DEFINED");
    trace.inits(HELLO).single();
  }

  @Test
  void soDoesARenamedFieldThatAdviceReads() throws IOException {
    String owner =
        "jdk/internal/reflect/"
            + (Jdk.current().feature() < 18
                ? "NativeMethodAccessorImpl"
                : "DirectMethodHandleAccessor$NativeAccessor");

    runWith(owner, renaming(owner + ".method"), "reflection", "no field method")
        .inits(HELLO)
        .single();
  }

  @Test
  void soDoesAClassThatCannotBeWoven() throws IOException {
    UnaryOperator<ClassVisitor> full =
        next ->
            new ClassVisitor(ASM9, next) {
              @Override
              public MethodVisitor visitMethod(int a, String name, String d, String s, String[] e) {
                return new MethodVisitor(ASM9, super.visitMethod(a, name, d, s, e)) {
                  @Override
                  public void visitMaxs(int stack, int locals) {
                    super.visitMaxs(stack, name.equals("allocateInstance") ? 0xFFFF : locals);
                  }
                };
              }
            };

    runWith("sun/misc/Unsafe", full, "reflection", "could not be hooked: no room")
        .inits(HELLO)
        .single();
  }

  private static UnaryOperator<ClassVisitor> renaming(String member) {
    return next -> new ClassRemapper(next, new SimpleRemapper(ASM9, Map.of(member, "renamed")));
  }

  private static Trace runWith(
      String owner, UnaryOperator<ClassVisitor> change, String feature, String reason)
      throws IOException {
    Path patch = Built.newDirectory("patch");
    Path file = patch.resolve(owner + ".class");
    Files.createDirectories(file.getParent());
    try (InputStream in = ClassLoader.getSystemResourceAsStream(owner + ".class")) {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(in).accept(change.apply(writer), 0);
      Files.write(file, writer.toByteArray());
    }
    String module = owner.startsWith("sun/misc") ? "jdk.unsupported" : "java.base";

    Exit exit =
        Fork.on(Jdk.current())
            .options("inits=all")
            .flags("--patch-module=" + module + "=" + patch)
            .target(Hello.class)
            .runAsUntraced()
            .succeeded();

    assertThat(exit.agentLines())
        .filteredOn(line -> line.contains("off on this JVM"))
        .singleElement()
        .asString()
        .contains(feature, reason);
    Trace trace = exit.trace();
    assertThat(trace.events("FeatureOff").texts("feature"))
        .singleElement()
        .asString()
        .contains(feature);
    assertThat(trace.total("AGENT_ERRORS")).isZero();
    return trace;
  }
}
