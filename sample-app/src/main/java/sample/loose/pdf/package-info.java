/** Stands in for a library that exports PDF. */
@NullMarked
package sample.loose.pdf;

import org.jspecify.annotations.NullMarked;
