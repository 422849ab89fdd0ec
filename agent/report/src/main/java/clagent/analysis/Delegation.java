package clagent.analysis;

import java.util.ArrayList;
import java.util.List;

/** The loaders that a request really consulted, in order, and the depth of the farthest. */
public record Delegation(List<Hop> hops, int depth) {
  /** One loader that was consulted, and how far from the initiating loader. */
  public record Hop(TracedLoader loader, int depth) {}

  /** One loader handing a request to another. */
  public record Ask(TracedLoader from, TracedLoader to) {}

  public boolean consulted(TracedLoader loader) {
    return hops.stream().anyMatch(hop -> hop.loader() == loader);
  }

  public List<String> names() {
    return hops.stream().map(hop -> hop.loader().name()).toList();
  }

  /** A hop was asked by the nearest earlier one that is less deep. */
  public List<Ask> asks() {
    List<Ask> asks = new ArrayList<>();
    for (int to = 1; to < hops.size(); to++) {
      int from = to - 1;
      while (from > 0 && hops.get(from).depth() >= hops.get(to).depth()) {
        from--;
      }
      asks.add(new Ask(hops.get(from).loader(), hops.get(to).loader()));
    }
    return asks;
  }
}
