/**
 * What would make a program start faster. Each rule offers a remedy only where the recording shows
 * the time that it acts on.
 */
@NullMarked
package clagent.analysis.advice;

import org.jspecify.annotations.NullMarked;
