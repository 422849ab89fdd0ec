/**
 * What is wrong in a trace. Each kind of finding is one class, listed in {@link
 * clagent.analysis.finding.Findings}.
 */
@NullMarked
package clagent.analysis.finding;

import org.jspecify.annotations.NullMarked;
