package org.supnet.cli;

import java.util.function.Supplier;
import org.supnet.train.Trainer;

/** The trainers that {@code --method} can name. */
enum TrainingMethod {
    AUTO(Trainer::automatic),
    LM(Trainer::levenbergMarquardt),
    MINIMAX(Trainer::minimax),
    LBFGS(Trainer::lbfgs),
    ADAM(Trainer::adam),
    GD(Trainer::gradientDescent);

    @SuppressWarnings("ImmutableEnumChecker") // a reference to a static factory
    private final Supplier<Trainer> factory;

    TrainingMethod(Supplier<Trainer> factory) {
        this.factory = factory;
    }

    Trainer trainer() {
        return factory.get();
    }
}
