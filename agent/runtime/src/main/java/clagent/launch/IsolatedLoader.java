package clagent.launch;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.security.AllPermission;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Loads the agent and its libraries from a folder of the jar that no other loader searches. */
final class IsolatedLoader extends ClassLoader {
  private static final String FOLDER = "META-INF/cl-agent/";

  /** Not getParent, which a security manager would check against whoever is on the stack. */
  private static final ClassLoader PLATFORM = getPlatformClassLoader();

  static {
    registerAsParallelCapable();
  }

  private final JarFile jar;
  private final ProtectionDomain domain;

  private IsolatedLoader(JarFile jar) {
    super("cl-agent", PLATFORM);
    this.jar = jar;
    Permissions all = new Permissions();
    all.add(new AllPermission());
    this.domain = new ProtectionDomain(null, all);
    String version = IsolatedLoader.class.getPackage().getImplementationVersion();
    definePackage("clagent.format", null, null, null, null, version, null, null);
  }

  static ClassLoader open() throws IOException, URISyntaxException {
    return new IsolatedLoader(new JarFile(jar(), false));
  }

  static File jar() throws URISyntaxException {
    var location = IsolatedLoader.class.getProtectionDomain().getCodeSource().getLocation();
    return new File(location.toURI());
  }

  /** Child first: another agent may have put its own Byte Buddy on the boot class path. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith("java.")) {
      return PLATFORM.loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      ZipEntry entry = jar.getEntry(FOLDER + name.replace('.', '/') + ".class");
      if (entry == null) {
        return PLATFORM.loadClass(name);
      }
      try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
        byte[] bytes = new byte[(int) entry.getSize()];
        in.readFully(bytes);
        return defineClass(name, bytes, 0, bytes.length, domain);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ZipEntry entry = jar.getEntry(FOLDER + name);
    try {
      return entry == null ? null : jar.getInputStream(entry);
    } catch (IOException e) {
      return null;
    }
  }
}
