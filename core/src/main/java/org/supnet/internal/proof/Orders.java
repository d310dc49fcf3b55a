package org.supnet.internal.proof;

/** Chooses the order of the Taylor models. A higher one allows larger cells, and costs more for each. */
final class Orders {
    /** By number of inputs, from 1; any further input has order 2. Found by timing fitted networks. */
    private static final int[] SMOOTH = {14, 12, 10, 8, 7, 6, 5, 4, 4, 4, 3, 3, 3, 3, 3, 3};

    /** A kink or a plain enclosure keeps the cells small whatever the order. */
    private static final int ROUGH = 5;

    /** The work of one model above which the order is lowered, so that a cancelled call stops soon. */
    private static final long WORK_LIMIT = 30_000_000;

    private Orders() {}

    static Terms choose(int inputs, Restriction f, Restriction g) {
        int order = Integer.getInteger("order", inputs <= SMOOTH.length ? SMOOTH[inputs - 1] : 2);
        Terms terms = Terms.of(inputs, f.isSmooth() && g.isSmooth() ? order : Math.min(order, ROUGH));
        while (terms.order > 2 && formulaWork(f, terms) + formulaWork(g, terms) > WORK_LIMIT) {
            terms = Terms.of(inputs, terms.order - 1);
        }
        return terms;
    }

    /** Networks look at the meter as they go, and get cheaper as they are folded. */
    private static long formulaWork(Restriction function, Terms terms) {
        return function instanceof FormulaRestriction ? function.work(terms) : 0;
    }
}
