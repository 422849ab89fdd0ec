/**
 * Leads from a load, an initializer or a finding to the user's own code: which classes are theirs,
 * the nearest of their frames on a stack, and the way from there through the libraries.
 */
@NullMarked
package clagent.analysis.blame;

import org.jspecify.annotations.NullMarked;
