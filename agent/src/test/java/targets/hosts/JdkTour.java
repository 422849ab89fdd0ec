package targets.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ObjectStreamClass;
import java.lang.management.ManagementFactory;
import java.security.MessageDigest;
import java.sql.DriverManager;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;

/** Initializes a good part of the JDK, on several threads. */
public final class JdkTour {
  public static void main(String[] args) throws Exception {
    var sum = CompletableFuture.supplyAsync(() -> IntStream.range(0, 999).parallel().sum());
    byte[] xml = "<tour/>".getBytes(UTF_8);
    var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    System.out.println(parser.parse(new ByteArrayInputStream(xml)).getFirstChild());
    System.out.println(MessageDigest.getInstance("SHA-256").digest(xml)[0]);
    System.out.println(NumberFormat.getInstance(Locale.FRANCE).format(0.5));
    System.out.println(LocalDate.parse("2020-02-29").plusYears(1));
    System.out.println(DriverManager.drivers().count());
    System.out.println(Logger.getLogger("tour").getParent().getLevel());
    System.out.println(ManagementFactory.getPlatformMBeanServer().getDefaultDomain());
    // It has neither an initializer nor a serialVersionUID.
    System.out.println(ObjectStreamClass.lookup(javax.swing.undo.CannotUndoException.class));
    System.out.println(sum.get());
  }
}
