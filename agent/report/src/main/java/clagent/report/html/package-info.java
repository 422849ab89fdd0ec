/** The report as one web page. This packs the model; the resources of this package draw it. */
@NullMarked
package clagent.report.html;

import org.jspecify.annotations.NullMarked;
