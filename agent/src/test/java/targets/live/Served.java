package targets.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.util.Set;
import java.util.TreeSet;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;

/**
 * A Tomcat that asks itself for a page until it is given a line, and prints each distinct answer.
 */
public final class Served {
  public static final class Page extends HttpServlet {
    private static final long serialVersionUID = 1;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
        throws IOException {
      response.getWriter().print("hello " + request.getParameter("name"));
    }
  }

  public static void main(String[] args) throws Exception {
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir("tomcat");
    tomcat.setPort(0);
    tomcat.getConnector().setProperty("address", "127.0.0.1");
    Context context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "page", new Page()).addMapping("/");
    tomcat.start();
    URI page =
        URI.create("http://127.0.0.1:" + tomcat.getConnector().getLocalPort() + "/?name=you");
    Set<String> answers = new TreeSet<>(Set.of(get(page)));
    System.out.println("serving");
    while (System.in.available() == 0) {
      answers.add(get(page));
      Thread.sleep(5);
    }
    tomcat.stop();
    tomcat.destroy();
    System.out.println("answers " + answers);
  }

  private static String get(URI page) throws IOException {
    try (InputStream body = page.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      return new String(body.readAllBytes(), UTF_8);
    }
  }
}
