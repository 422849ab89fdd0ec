package targets.hosts;

import jakarta.servlet.http.HttpServlet;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;

/** Deploys and undeploys one web application again and again. It opens no port. */
public final class TomcatHost {
  public static final int DEPLOYMENTS = 51;

  /** It warns whenever the machine is slow. */
  private static final Logger SESSIONS =
      Logger.getLogger("org.apache.catalina.util.SessionIdGeneratorBase");

  /** On the server's class path as well as in the application. */
  public static final class Page extends HttpServlet {
    private static final long serialVersionUID = 1;
    static int starts = 1;

    @Override
    public void init() {
      System.out.println(starts++ + " " + getClass().getClassLoader().getClass().getSimpleName());
    }
  }

  public static void main(String[] args) throws Exception {
    SESSIONS.setLevel(Level.SEVERE);
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir("tomcat");
    tomcat.getHost();
    tomcat.start();
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int i = 0; i < DEPLOYMENTS; i++) {
      loaders.add(deployAndUndeploy(tomcat, args[0]));
    }
    Collected.print(loaders);
    tomcat.stop();
    tomcat.destroy();
  }

  private static WeakReference<ClassLoader> deployAndUndeploy(Tomcat tomcat, String folder)
      throws Exception {
    Context context = tomcat.addContext("/shop", folder);
    Tomcat.addServlet(context, "page", "targets.hosts.TomcatHost$Page").load();
    var loader = new WeakReference<>(context.getLoader().getClassLoader());
    tomcat.getHost().removeChild(context);
    return loader;
  }
}
