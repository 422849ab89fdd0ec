/**
 * A recording, read into a model of loaders, classes, loads and initializers. It runs outside the
 * traced JVM.
 */
@NullMarked
package clagent.analysis;

import org.jspecify.annotations.NullMarked;
