package clagent.generator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import jdk.jfr.Name;

/** Finds the records that spell events, and writes the classes that follow from them. */
@SupportedAnnotationTypes("jdk.jfr.Name")
public final class FactProcessor extends AbstractProcessor {
  private static final String PACKAGE = "clagent.format.event";

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    List<Spelling> all =
        round.getElementsAnnotatedWith(Name.class).stream()
            .filter(element -> element.getKind() == ElementKind.RECORD)
            .map(record -> Spelling.of((TypeElement) record))

            // The JVM's identity comes first, so that every release gives it the same id.
            .sorted(
                Comparator.comparing((Spelling event) -> !event.name().equals("clagent.Jvm"))
                    .thenComparing(Spelling::name))
            .toList();
    if (!all.isEmpty()) {
      // An event under one of the JDK's names is for our own file alone.
      List<Spelling> own =
          all.stream().filter(event -> event.name().startsWith("clagent.")).toList();
      own.forEach(event -> write(event.eventClass(), Sources.eventClass(event)));
      write("FactEvents", Sources.events(own));
      write("FactDecoder", Sources.decoder(own));
      write("FactEncoder", Sources.encoder(all));
    }
    return false;
  }

  private void write(String className, String body) {
    try (Writer out =
        processingEnv.getFiler().createSourceFile(PACKAGE + "." + className).openWriter()) {
      out.write(
          """
          package %s;

          import clagent.format.Secrets;
          import java.util.List;
          import jdk.jfr.*;

          @javax.annotation.processing.Generated("%s")
          %s"""
              .formatted(PACKAGE, getClass().getName(), body));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
