package org.supnet.internal.proof;

/** Chooses the order of the Taylor models. A higher one allows larger cells, and costs more for each. */
final class Orders {
    /** The highest order that pays, by number of inputs from 1; it is 2 for more. Found by timing fitted networks. */
    private static final int[] HIGHEST = {14, 10, 9, 7, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 3, 3};

    /** The order for a function with kinks, which keep the cells small whatever the order. */
    static final int ROUGH = 4;

    /** The work of one model above which the order is lowered, so that a cancelled call stops soon. */
    private static final long WORK_LIMIT = 30_000_000;

    private Orders() {}

    /** Chooses the terms for models whose remainder must be this fraction of the size of what they are made of. */
    static Terms choose(int inputs, double accuracy, Restriction f, Restriction g) {
        // At the best size of cell, each order gains about four bits.
        int wanted = Math.max(ROUGH, 2 - Math.getExponent(accuracy > 0 ? accuracy : 0) / 4);
        int highest = inputs <= HIGHEST.length ? HIGHEST[inputs - 1] : 2;
        Terms terms = Terms.of(inputs, Math.min(highest, Math.min(f.order(wanted), g.order(wanted))));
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
