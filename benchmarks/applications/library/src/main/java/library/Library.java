package library;

import java.util.Objects;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.client.RestClient;

/**
 * Starts, lends a book over HTTP and exits. With --heap it prints the live bytes first; with
 * --serve it keeps asking until its input ends.
 */
@SpringBootApplication
public class Library {
  public static void main(String[] args) {
    try (var context = SpringApplication.run(Library.class, args)) {
      var settings = context.getEnvironment();
      var client =
          RestClient.create("http://127.0.0.1:" + settings.getProperty("local.server.port"));
      var loan = new Desk.Slip("Middlemarch", "reader-1");
      client.post().uri("/loans").body(loan).retrieve().toBodilessEntity();
      System.out.println(client.get().uri("/loans/reader-1").retrieve().body(String.class));
      System.out.println(client.get().uri("/actuator/health").retrieve().body(String.class));
      if (settings.containsProperty("serve")) {
        serve(client);
      }
      if (settings.containsProperty("heap")) {
        System.gc();
        Runtime runtime = Runtime.getRuntime();
        System.out.println("heap " + (runtime.totalMemory() - runtime.freeMemory()));
      }
    }
  }

  private static void serve(RestClient client) {
    var inputEnded = new FutureTask<>(System.in::read);
    new Thread(inputEnded).start();
    String first = client.get().uri("/loans/reader-1").retrieve().body(String.class);
    System.out.println("serving as " + ProcessHandle.current().pid());
    while (!inputEnded.isDone()) {
      String next = client.get().uri("/loans/reader-1").retrieve().body(String.class);
      if (!Objects.equals(first, next)) {
        throw new IllegalStateException("the answer changed to " + next);
      }
      LockSupport.parkNanos(10_000_000);
    }
  }
}
