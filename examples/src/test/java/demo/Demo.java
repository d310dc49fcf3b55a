package demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.supnet.Approximation;
import org.supnet.Approximator;
import org.supnet.budget.Budget;
import org.supnet.construct.BumpBasis;
import org.supnet.figure.Plots;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.function.RealFunction;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Activation;
import org.supnet.network.ShallowNetwork;
import org.supnet.norm.SupNorm;
import org.supnet.train.Samples;
import org.supnet.train.Trainer;

/** A tour of the public API that fails on a wrong answer. CI runs it as a separate project, outside the checkout. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) throws IOException {
        Formula f = Formula.parse("sin(3*x)*cos(x) + 0.3*sin(7*x)");
        Box box = Box.of(-3, 3);

        Approximation a = Approximator.of(Activation.TANH).approximate(f, box, 1e-9);
        ShallowNetwork net = a.network();
        expect("a narrow network", net.width() <= 19);
        expect("a proof", a.certificate().orElseThrow().upper() <= 1e-9);
        expect("a value", Math.abs(net.value(0.5) - f.value(0.5)) <= 1e-9);
        expect("a batch", net.values(new double[] {0, 0.5})[1] == net.value(0.5));

        RealFunction g = RealFunction.of(Math::sin);
        expect(
                "a lambda",
                Approximator.of(Activation.TANH)
                                .approximate(g, box, 1e-6)
                                .estimate()
                                .value()
                        <= 1e-6);

        ShallowNetwork bumps = BumpBasis.uniform(box, 50).approximate(f);
        expect("bumps", SupNorm.certify(f, bumps, box).upper() < 16.0 / 50);
        ShallowNetwork trained = Trainer.levenbergMarquardt()
                .withSeed(1)
                .fit(Samples.grid(f, box, 300), Activation.SIGMOID, 10)
                .network();
        expect("training", SupNorm.estimate(f, trained, box).value() < 0.1);

        Budget budget = Budget.standard().withTime(Duration.ofMinutes(1));
        double upper = SupNorm.with(budget).certify(f, net, box).upper();
        expect("an estimate under the bound", SupNorm.estimate(f, net, box).value() <= upper);

        Path path = Path.of("net.json");
        NetworkJson.write(SavedNetwork.of(net), path);
        expect("a saved network", NetworkJson.read(path).network().equals(net));

        for (String figure : new String[] {"fit.svg", "fit.png", "fit.pdf", "fit.html"}) {
            Files.deleteIfExists(Path.of(figure));
            Plots.standard().fit(f, net, box).save(Path.of(figure));
            expect(figure, Files.size(Path.of(figure)) > 1000);
        }
        System.out.println(a + ", in " + Demo.class.getModule());
    }

    private static void expect(String what, boolean holds) {
        if (!holds) {
            throw new AssertionError("expected " + what);
        }
    }
}
