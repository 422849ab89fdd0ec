package sample.loose;

import sample.loading.ContextLoader;

/** A service provider that the application's loader cannot see. */
public final class Plugin implements ContextLoader.Service {
  @Override
  public String name() {
    return "the plug-in";
  }
}
