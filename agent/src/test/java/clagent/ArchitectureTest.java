package clagent;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The rules of the layout, held against the modules' compiled classes. */
class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .importPaths(classesOf("format"), classesOf("runtime"), classesOf("report"));

  @Test
  void dataFlowsOneWayBetweenTheModules() {
    noClasses()
        .that(in("format"))
        .should()
        .dependOnClassesThat(in("runtime").or(in("report")))
        .check(ALL);
    noClasses().that(in("report")).should().dependOnClassesThat(in("runtime")).check(ALL);
    noClasses().that(in("runtime")).should().dependOnClassesThat(in("report")).check(ALL);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void onePackageOwnsTheJdksInternals() {
    noClasses()
        .that()
        .resideOutsideOfPackage("clagent.hotspot")
        .should()
        .dependOnClassesThat(resideInAnyPackage("jdk.internal..", "jdk.jfr.internal..", "sun.."))
        .check(ALL);
  }

  @Test
  void onlySessionKnowsWhatIsBehindTheSink() {
    noClasses()
        .that()
        .resideOutsideOfPackages("clagent.launch", "clagent.record")
        .should()
        .dependOnClassesThat(resideInAnyPackage("clagent.record"))
        .check(ALL);
  }

  @Test
  void theAgentNeverStartsARecording() {
    noClasses()
        .that(in("runtime"))
        .should()
        .callConstructorWhere(
            DescribedPredicate.describe(
                "a Recording's",
                call ->
                    call.getTargetOwner().getName().startsWith("jdk.jfr.")
                        && call.getTargetOwner().getSimpleName().startsWith("Recording")))
        .check(ALL);
  }

  @Test
  void eachTopLevelTypeHasANameOfItsOwn() {
    assertThat(
            ALL.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  private static Path classesOf(String module) {
    return Path.of(module, "target", "classes");
  }

  private static DescribedPredicate<JavaClass> in(String module) {
    return DescribedPredicate.describe(
        "are in " + module,
        type ->
            Files.exists(classesOf(module).resolve(type.getName().replace('.', '/') + ".class")));
  }
}
