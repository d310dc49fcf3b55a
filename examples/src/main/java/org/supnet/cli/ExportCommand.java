package org.supnet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.supnet.budget.Budget;
import org.supnet.io.AtomicFile;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import org.supnet.io.SourceExport;
import org.supnet.network.Precision;
import org.supnet.onnx.OnnxExport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a network as source code, with its error proven afresh for what is written.",
        footer = "  supnet export net.json --to c --out sine.c")
final class ExportCommand extends Subcommand {
    enum Language {
        JAVA,
        C,
        PYTHON,
        LATEX,
        ONNX
    }

    @Parameters(paramLabel = "NET.json", description = "The network.")
    Path file;

    @Option(names = "--to", required = true, paramLabel = "LANGUAGE", description = "java, c, python, latex or onnx.")
    Language language;

    @Option(names = "--out", paramLabel = "FILE", description = "Write to this file instead of standard output.")
    @Nullable
    Path output;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Name the Java class or the C functions. The default is FILE's name.")
    @Nullable
    String name;

    @Option(names = "--package", paramLabel = "NAME", description = "Put the Java class in this package.")
    @Nullable
    String javaPackage;

    @Option(names = "--gradient", description = "Also write the gradient. No bound covers it.")
    boolean gradient;

    @Mixin
    PrecisionOptions precisions;

    @Mixin
    Limits limits;

    @Mixin
    Report report;

    @SuppressWarnings("ArrayRecordComponent") // only carried, never compared
    private record Export(byte[] contents, OptionalDouble bound, String statement) {}

    @Override
    int run() throws IOException {
        if (output == null) {
            require(language != Language.ONNX, "an ONNX model is not text; give --out FILE");
            require(!report.json, "--json needs --out FILE, since the code would go to standard output too");
        } else {
            AtomicFile.requireWritable(output);
        }
        require(javaPackage == null || language == Language.JAVA, "--package is only for Java");
        require(name == null || language == Language.JAVA || language == Language.C, "--name is only for Java and C");
        SavedNetwork saved = NetworkJson.read(file);
        Export export = limits.run(budget -> language == Language.ONNX ? model(saved, budget) : source(saved, budget));
        boolean provable = saved.target().isPresent() && saved.box().isPresent();
        int status = provable && export.bound().isEmpty() ? Main.NOT_PROVEN : Main.DONE;
        if (output == null) {
            out().print(new String(export.contents(), UTF_8));
            if (status == Main.NOT_PROVEN) {
                note(export.statement());
            }
            return status;
        }
        AtomicFile.write(output, export.contents());
        Findings.network(report, saved.network());
        report.paragraph("error", export.statement())
                .line("saved", output.toString())
                .field("upper", export.bound().orElse(Double.POSITIVE_INFINITY))
                .field("proven", export.bound().isPresent())
                .field("seconds", limits.elapsed())
                .print(out());
        return status;
    }

    private Export model(SavedNetwork saved, Budget budget) {
        require(!gradient, "an ONNX model cannot have --gradient");
        require(
                !precisions.precision().orElse(Precision.FLOAT64).equals(Precision.FLOAT32),
                "an ONNX model computes in float64, so it cannot have --precision float32");
        OnnxExport export = OnnxExport.of(
                        precisions.precision().map(saved::withPrecision).orElse(saved))
                .withBudget(budget);
        return new Export(export.toBytes(), export.errorBound(), export.errorStatement());
    }

    private Export source(SavedNetwork saved, Budget budget) {
        SourceExport export = SourceExport.of(saved)
                .withPrecision(precisions.precision().orElse(saved.precision()))
                .withBudget(budget);
        if (name != null) {
            export = export.withName(name);
        } else if (output != null) {
            export = export.withName(String.valueOf(output.getFileName()).replaceFirst("\\.[^.]*$", ""));
        }
        if (javaPackage != null) {
            export = export.withPackage(javaPackage);
        }
        if (gradient) {
            export = export.withGradient();
        }
        String text = switch (language) {
            case JAVA -> export.toJava();
            case C -> export.toC();
            case PYTHON -> export.toPython();
            default -> export.toLatex();
        };
        return new Export(text.getBytes(UTF_8), export.errorBound(), export.errorStatement());
    }
}
