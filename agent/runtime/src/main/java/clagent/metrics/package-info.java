/** Starts the Prometheus endpoint, and keeps its libraries off the state that the program owns. */
@NullMarked
package clagent.metrics;

import org.jspecify.annotations.NullMarked;
