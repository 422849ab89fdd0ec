/** Stands in for a library that exports CSV. */
@NullMarked
package sample.loose.csv;

import org.jspecify.annotations.NullMarked;
