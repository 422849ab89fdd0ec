/** One mistake for each of the report's findings. These run by name only. */
@NullMarked
package sample.findings;

import org.jspecify.annotations.NullMarked;
