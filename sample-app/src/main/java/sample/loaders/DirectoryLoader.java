package sample.loaders;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;

/** The well-behaved custom loader: it overrides only findClass, so its parent is asked first. */
public class DirectoryLoader extends ClassLoader {
  private final Path directory;
  private int searches;

  public DirectoryLoader(String name, Path directory) {
    super(name, DirectoryLoader.class.getClassLoader());
    this.directory = directory;
  }

  public int searches() {
    return searches;
  }

  protected boolean has(String name) {
    return Files.exists(directory.resolve(ClassFiles.path(name)));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    searches++;
    try {
      byte[] bytes = Files.readAllBytes(directory.resolve(ClassFiles.path(name)));
      CodeSource source = new CodeSource(directory.toUri().toURL(), (CodeSigner[]) null);
      return defineClass(name, bytes, 0, bytes.length, new ProtectionDomain(source, null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
