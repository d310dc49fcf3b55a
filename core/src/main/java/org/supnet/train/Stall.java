package org.supnet.train;

/** Notices when a loss has hardly changed over the last ten iterations. */
final class Stall {
    private final double tolerance;
    private final double[] recent = new double[10];
    private int count;

    /** Creates a watch for changes of less than this share of the loss. With zero it never fires. */
    Stall(double tolerance) {
        this.tolerance = tolerance;
    }

    /** Records the next loss, and returns whether the loss has stalled. */
    boolean after(double loss) {
        boolean stalled = count >= recent.length;
        for (double earlier : recent) {
            stalled &= Math.abs(earlier - loss) < tolerance * loss;
        }
        recent[count++ % recent.length] = loss;
        return stalled;
    }
}
