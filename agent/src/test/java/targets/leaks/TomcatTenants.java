package targets.leaks;

import java.net.URL;
import java.net.URLClassLoader;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;

/**
 * Runs one application three times, each with a child loader as a JSP has, and writes heap.hprof.
 * It opens no port. The first application keeps three such children.
 */
public final class TomcatTenants {
  public static void main(String[] args) throws Exception {
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir("tomcat");
    tomcat.getHost();
    tomcat.start();
    URL[] here = {Holds.class.getProtectionDomain().getCodeSource().getLocation()};
    for (int tenant = 0; tenant < 3; tenant++) {
      Context context = tomcat.addContext("/shop" + tenant, args[0]);
      ClassLoader application = context.getLoader().getClassLoader();
      application.loadClass(Plugin.class.getName());
      for (int page = 0; page < (tenant == 0 ? 3 : 1); page++) {
        Holds.IN_USE.add(new Page(here, application).findClass(Plugin.class.getName()));
      }
    }
    Holds.dump(true);
    tomcat.stop();
    tomcat.destroy();
  }

  private static final class Page extends URLClassLoader {
    Page(URL[] path, ClassLoader parent) {
      super(path, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return super.findClass(name);
    }
  }
}
