package clagent.analysis.finding;

import clagent.analysis.Load;
import clagent.analysis.Loader;

/** What a load asks: a name, of a loader. The same name of another loader is another question. */
record Request(String className, Loader loader) {
  static Request of(Load load) {
    return new Request(load.className(), load.loader());
  }
}
