package org.supnet.cli;

import java.io.IOException;
import org.supnet.norm.Certificate;
import org.supnet.norm.SupNorm;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prove bounds on the largest absolute value of a formula.",
        footer = "  supnet norm 'x*sin(x)' --on 0..10")
final class NormCommand extends Subcommand {
    @Parameters(paramLabel = "FORMULA", description = "The function.")
    String formula;

    @Mixin
    Ranges ranges;

    @Mixin
    Limits limits;

    @Mixin
    Report report;

    @Override
    int run() throws IOException {
        Target target = ranges.target(formula, this::note);
        Certificate norm = limits.run(budget -> SupNorm.with(budget).certify(target.formula(), target.box()));
        boolean proven = Double.isFinite(norm.upper());
        Findings.bounds(report, "sup |f|", norm, target);
        return finish(report, limits, proven);
    }
}
