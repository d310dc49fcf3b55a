package org.supnet.benchmark;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.supnet.Cases;
import org.supnet.function.Box;
import org.supnet.function.Formula;
import org.supnet.io.NetworkJson;
import org.supnet.network.Network;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;

/** Proving the error of a network in networks.tsv. The outcome's error is the relative gap between the bounds. */
@State(Scope.Benchmark)
public class ProofBenchmark {
    @Param({"sin-9", "wiggle-6", "runge-9"})
    public String name;

    private Network network;
    private Formula target;
    private Box box;

    @Setup
    public void setUp() {
        String[] row = Cases.rows("networks.tsv").stream()
                .filter(candidate -> candidate[0].equals(name + ".json"))
                .findFirst()
                .orElseThrow();
        network = NetworkJson.read(Cases.text("/cases/networks/" + row[0])).network();
        target = Formula.parse(row[1]);
        box = Box.of(Double.parseDouble(row[2]), Double.parseDouble(row[3]));
    }

    @Benchmark
    public void certify(Outcome outcome) {
        Certificate certificate = SupNorm.certify(target, network, box);
        outcome.error = 1 - certificate.lower() / certificate.upper();
    }
}
