package actuator;

import java.io.IOException;
import java.io.InputStream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;

/** Keeps loading a plug-in, so that the dashboard's rates have something to show. */
@SpringBootApplication
@EnableScheduling
public class Plugins {
  static final class Plugin {
    static final long LOADED = System.nanoTime();
  }

  private static final class PluginLoader extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try (InputStream in = Plugins.class.getResourceAsStream("Plugins$Plugin.class")) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  public static void main(String[] args) {
    SpringApplication.run(Plugins.class, args);
  }

  @Scheduled(fixedDelay = 200)
  void reload() throws ClassNotFoundException {
    Class.forName(Plugin.class.getName(), true, new PluginLoader());
  }
}
