/**
 * Takes the meters to the endpoint and to the program's registry, and harms the program in neither.
 */
@NullMarked
package clagent.metrics;

import org.jspecify.annotations.NullMarked;
