package org.supnet.internal.proof;

import org.supnet.internal.work.Meter;

/** Leaves a long loop when the call is interrupted or out of time. It never leaves this package. */
final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Cancelled() {
        super(null, null, false, false);
    }

    /** Looks at the meter on step 0 of a loop, and then on every 64th. */
    static void poll(Meter meter, int step) {
        if (step % 64 == 0 && meter.cancelled()) {
            throw new Cancelled();
        }
    }
}
