package clagent.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.CommentedTargets;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.ModuleVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import targets.hosts.LayerHost;
import targets.hosts.Triggers;
import targets.hosts.Waiting;

class ModulesIT extends CommentedTargets {
  private static final String MAIN = "app/" + Triggers.class.getName();

  @OnEachJdk
  void tracesAModularApplicationThatRequiresOnlyJavaBase(Jdk jdk) throws IOException {
    Fork fork = Fork.on(jdk).program("-p", module().toString(), "-m", MAIN);

    check(fork.runAsUntraced().succeeded().trace(), Triggers.class);
  }

  @OnEachJdk
  void tracesAModuleLayerAndLetsItGo(Jdk jdk) throws IOException {
    Path module = module();
    Exit exit = Fork.on(jdk).target(LayerHost.class, module.toString()).runAsUntraced().succeeded();

    assertThat(exit.out()).contains("module app", "collected 1 of 1");
    exit.trace().definitions(Triggers.class.getName()).single().has("source", module);
    assertThat(exit.trace().inits(Triggers.class.getName() + "$Made").texts("trigger"))
        .containsExactly("NEW");
  }

  @OnEachJdk
  void recordsInAnImageWithoutTheHttpServer(Jdk jdk) throws Exception {
    Fork fork = Fork.on(image(jdk, "app,java.instrument,jdk.jfr")).options("port=0,quiet");
    Exit exit = fork.program("-m", MAIN).runAsUntraced().succeeded();

    assertThat(exit.agentLines())
        .singleElement()
        .asString()
        .contains("--add-modules jdk.httpserver");
    check(exit.trace(), Triggers.class);
  }

  @OnEachJdk
  void recordsAndServesMetricsInAnImageWithoutJfr(Jdk jdk) throws Exception {
    Fork fork = Fork.on(image(jdk, "app,java.instrument,jdk.httpserver")).options("port=0");
    Exit exit = fork.program("-m", MAIN).runAsUntraced().succeeded();
    assertThat(exit.agentLines()).noneMatch(line -> line.contains("--add-modules jdk.httpserver"));
    check(exit.trace(), Triggers.class);

    try (var running = fork.program("-m", "app/" + Waiting.class.getName()).start()) {
      running.awaitLine("waiting");
      String address = running.awaitLine("/metrics").replaceAll(".*(http://\\S+/metrics).*", "$1");
      try (var scrape = URI.create(address).toURL().openStream()) {
        assertThat(scrape).asString(UTF_8).containsPattern("trigger=\"PUT_STATIC\".* 1");
      }
    }
  }

  @OnEachJdk
  void theJvmRefusesAnyAgentInAnImageWithoutJavaInstrument(Jdk jdk) throws Exception {
    Exit exit = Fork.on(image(jdk, "app")).program("-m", MAIN).run();

    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.out() + exit.err()).contains("Could not find agent library instrument");
  }

  private static Jdk image(Jdk jdk, String modules) throws Exception {
    Path home = Built.newDirectory("image").resolve("home");
    Jars.tool(jdk, "jlink", "-p", module(), "--add-modules", modules, "--output", home);
    return Jdk.at(home);
  }

  private static Path module() throws IOException {
    ClassWriter descriptor = new ClassWriter(0);
    descriptor.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
    ModuleVisitor module = descriptor.visitModule("app", 0, null);
    module.visitRequire("java.base", Opcodes.ACC_MANDATED, null);
    module.visitExport("targets/hosts", 0);
    Path jar = Jars.of(Map.of(), Triggers.class, Waiting.class);
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      Files.write(files.getPath("module-info.class"), descriptor.toByteArray());
    }
    return jar;
  }
}
