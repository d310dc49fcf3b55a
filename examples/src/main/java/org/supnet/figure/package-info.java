/**
 * Figures for books and papers, saved as SVG, PNG, PDF, CSV or interactive HTML.
 *
 * <p>{@link org.supnet.figure.Plots} draws the usual pictures in one call. For any other, put {@link
 * org.supnet.figure.Series} on a {@link org.supnet.figure.Chart}, and charts or {@link org.supnet.figure.Surface}s in a
 * {@link org.supnet.figure.Figure}. Every type is immutable, and every label is plain text.
 */
@NullMarked
package org.supnet.figure;

import org.jspecify.annotations.NullMarked;
