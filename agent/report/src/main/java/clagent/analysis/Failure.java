package clagent.analysis;

import java.util.List;

/** An exception and its causes, each as "Type: message", outermost first. */
public record Failure(List<String> chain) {
  public static Failure of(String recorded) {
    return new Failure(List.of(recorded.split("\nCaused by: ", -1)));
  }

  public String thrown() {
    return chain.get(0);
  }

  public String root() {
    return chain.get(chain.size() - 1);
  }

  /** Whether memory ran out, which strikes whatever class happens to be loading. */
  public boolean isOutOfMemory() {
    return type(root()).equals(OutOfMemoryError.class.getName());
  }

  /** The class of one link of a chain. */
  public static String type(String link) {
    int colon = link.indexOf(':');
    return colon < 0 ? link : link.substring(0, colon);
  }
}
