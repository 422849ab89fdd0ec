/** The command line, and the text and JSON that it writes. It only presents the analysis. */
@NullMarked
package clagent.report;

import org.jspecify.annotations.NullMarked;
