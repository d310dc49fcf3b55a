import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.supnet.io.NetworkJson;
import org.supnet.io.SavedNetwork;
import org.supnet.network.Activation;
import org.supnet.onnx.OnnxExport;

/**
 * Batch evaluation by ONNX Runtime in float64, on cache-sized chunks of points that the cores share. Each argument is a
 * network file whose name is a shape, as in EvaluationBenchmark. It prints each shape with its seconds.
 */
public final class OnnxPeer {
    private static final OrtEnvironment RUNTIME = OrtEnvironment.getEnvironment();

    public static void main(String[] files) throws Exception {
        RUNTIME.setTelemetry(false);
        for (String file : files) {
            SavedNetwork saved = NetworkJson.read(Path.of(file));
            if (saved.network().layers().get(0).activation().equals(Activation.GELU)) {
                continue; // it has no erf in float64
            }
            int count = Integer.parseInt(file.substring(file.lastIndexOf(':') + 1));
            try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
                options.setIntraOpNumThreads(1);
                try (OrtSession session = RUNTIME.createSession(OnnxExport.of(saved).toBytes(), options)) {
                    double best = Math.min(seconds(session, saved, count, 16_384), seconds(session, saved, count, 65_536));
                    System.out.println(Path.of(file).getFileName() + " " + best);
                }
            }
        }
    }

    /** Returns the median time of three runs, in chunks that have so many hidden values. */
    private static double seconds(OrtSession session, SavedNetwork saved, int count, int size) throws OrtException {
        int rows = size / saved.network().layers().get(0).width();
        SplittableRandom random = new SplittableRandom(1);
        List<OnnxTensor> chunks = new ArrayList<>();
        for (int from = 0; from < count; from += rows) {
            double[][] points = Stream.generate(() -> random.doubles(saved.network().inputs(), -1, 1).toArray())
                    .limit(rows)
                    .toArray(double[][]::new);
            OnnxTensor chunk = OnnxTensor.createTensor(RUNTIME, points);
            if (!(Math.abs(firstValue(session, chunk) - saved.network().value(points[0])) < 1e-12)) {
                throw new AssertionError("ONNX Runtime computes another function");
            }
            chunks.add(chunk);
        }
        double[] times = new double[3];
        for (int i = 0; i < times.length; i++) {
            long start = System.nanoTime();
            shared(chunks).forEach(chunk -> firstValue(session, chunk));
            times[i] = (System.nanoTime() - start) / 1e9;
        }
        chunks.forEach(OnnxTensor::close);
        Arrays.sort(times);
        return times[1];
    }

    private static Stream<OnnxTensor> shared(List<OnnxTensor> chunks) {
        return Runtime.getRuntime().availableProcessors() > 1 ? chunks.parallelStream() : chunks.stream();
    }

    private static double firstValue(OrtSession session, OnnxTensor chunk) {
        try (OrtSession.Result result = session.run(Map.of("x", chunk))) {
            return ((OnnxTensor) result.get(0)).getDoubleBuffer().get(0);
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }
}
