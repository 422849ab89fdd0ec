package clagent.metrics;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;

/** One answer of the endpoint: values by series, which is a name and its labels as written. */
record Scrape(Map<String, Double> values) {
  static Scrape parse(String text) {
    return new Scrape(
        text.lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split(" ", -1))
            .collect(toMap(words -> words[0], words -> Double.valueOf(words[1]))));
  }

  double get(String series) {
    assertThat(values).containsKey(series);
    return values.get(series);
  }
}
