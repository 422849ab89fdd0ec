package library;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.client.RestClient;

/** Starts, lends a book over HTTP and exits. With --heap it prints the live bytes first. */
@SpringBootApplication
public class Library {
  public static void main(String[] args) {
    try (var context = SpringApplication.run(Library.class, args)) {
      var settings = context.getEnvironment();
      var client = RestClient.create("http://127.0.0.1:" + settings.getProperty("local.server.port"));
      var loan = new Desk.Slip("Middlemarch", "reader-1");
      client.post().uri("/loans").body(loan).retrieve().toBodilessEntity();
      System.out.println(client.get().uri("/loans/reader-1").retrieve().body(String.class));
      System.out.println(client.get().uri("/actuator/health").retrieve().body(String.class));
      if (settings.containsProperty("heap")) {
        System.gc();
        Runtime runtime = Runtime.getRuntime();
        System.out.println("heap " + (runtime.totalMemory() - runtime.freeMemory()));
      }
    }
  }
}
