package clagent.metrics.meters;

import clagent.count.Histogram;

/**
 * A histogram that the hooks fill. Micrometer has no function form of one, and its Timer would have
 * to run on the program's threads, so each registry is given it in the way that it can take.
 *
 * @param name in Micrometer's style, with no unit
 * @param timed whether the values are nanoseconds
 */
public record Distribution(String name, String help, Histogram histogram, boolean timed) {}
