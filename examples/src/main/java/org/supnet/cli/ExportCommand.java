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
            description = "Name the class or functions. The default is FILE's name.")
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
    public Integer call() throws IOException {
        if (output == null) {
            require(language != Language.ONNX, "an ONNX model is not text; give --out FILE");
            require(!report.json, "--json needs --out FILE, since the code would go to standard output too");
        } else {
            AtomicFile.requireWritable(output);
        }
        SavedNetwork saved = NetworkJson.read(file);
        Export export = limits.run(budget -> language == Language.ONNX ? model(saved, budget) : source(saved, budget));
        if (output == null) {
            out().print(new String(export.contents(), UTF_8));
            return Main.DONE;
        }
        AtomicFile.write(output, export.contents());
        Findings.network(report, saved.network());
        report.line("error", export.statement())
                .line("saved", output.toString())
                .field("upper", export.bound().orElse(Double.POSITIVE_INFINITY))
                .field("proven", export.bound().isPresent())
                .field("seconds", limits.elapsed())
                .print(out());
        return Main.DONE;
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
