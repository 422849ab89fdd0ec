package clagent.errors;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of the JDK that a release has dropped, and what takes its place. */
record Departure(String prefix, int release, String replacement) {
  private static final String ANNOTATIONS = "jakarta.annotation:jakarta.annotation-api:1.3.5";
  private static final String CORBA = "org.glassfish.corba:glassfish-corba-omgapi";
  private static final String WEB_SERVICES = "com.sun.xml.ws:jaxws-rt:2.3.7";
  private static final String JAXB = "org.glassfish.jaxb:jaxb-runtime:2.3.9";

  /** JEPs 220, 320, 367, 372 and 407. */
  private static final List<Departure> ALL =
      List.of(
          new Departure("sun.misc.BASE64", 9, "java.util.Base64"),
          new Departure("sun.misc.Cleaner", 9, "java.lang.ref.Cleaner"),
          new Departure("com.sun.image.codec.", 9, "javax.imageio"),
          new Departure("javax.xml.bind.", 11, JAXB),
          new Departure("com.sun.xml.internal.bind.", 11, JAXB),
          new Departure("javax.xml.ws.", 11, WEB_SERVICES),
          new Departure("javax.xml.soap.", 11, WEB_SERVICES),
          new Departure("javax.jws.", 11, WEB_SERVICES),
          new Departure("javax.activation.", 11, "com.sun.activation:jakarta.activation:1.2.2"),
          new Departure("javax.annotation.Generated", 11, ANNOTATIONS),
          new Departure("javax.annotation.PostConstruct", 11, ANNOTATIONS),
          new Departure("javax.annotation.PreDestroy", 11, ANNOTATIONS),
          new Departure("javax.annotation.Resource", 11, ANNOTATIONS),
          new Departure("org.omg.", 11, CORBA),
          new Departure("javax.rmi.CORBA.", 11, CORBA),
          new Departure("javafx.", 11, "org.openjfx:javafx-controls"),
          new Departure("java.util.jar.Pack200", 14, "org.apache.commons:commons-compress"),
          new Departure("java.security.acl.", 14, "java.security.Policy"),
          new Departure("jdk.nashorn.", 15, "org.openjdk.nashorn:nashorn-core"),
          new Departure("java.rmi.activation.", 17, "plain java.rmi"));

  static @Nullable Departure of(String className) {
    for (Departure departure : ALL) {
      if (className.startsWith(departure.prefix)) {
        return departure;
      }
    }
    return null;
  }
}
