package org.supnet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.supnet.io.NetworkJson;

/** What {@code train} does when it is stopped, or runs out of disk or heap. */
@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class TrainProcessTest {
    @TempDir
    Path folder;

    /** The JVM treats SIGTERM as it does Ctrl-C, which a build in the background would have switched off. */
    @Test
    void aSignalSavesTheBestNetworkSoFar() throws IOException, InterruptedException {
        Path net = folder.resolve("net.json");
        Jvm train = Jvm.start(List.of(), "256m", "train", wave(5000), "--width", 300, "--out", net, "--json");
        while (train.process().info().totalCpuDuration().orElseThrow().compareTo(Duration.ofSeconds(6)) < 0) {
            Thread.sleep(50);
        }
        train.process().toHandle().destroy();
        Run run = train.finish();
        assertThat(run.out()).contains("INTERRUPTED");
        assertThat(run.number("rmse")).isLessThan(0.5);
        assertThat(NetworkJson.read(net).network().neuronCount()).isEqualTo(300);
    }

    @Test
    void aFullDiskLeavesTheOldFileAsItWas() throws IOException, InterruptedException {
        Path net = Files.writeString(folder.resolve("net.json"), "old");
        List<String> smallFilesOnly = List.of("sh", "-c", "ulimit -f 1 && exec \"$@\"", "sh");
        Jvm.start(smallFilesOnly, "256m", "train", wave(20), "--width", 100, "--method", "adam", "--out", net)
                .finish()
                .refuses("net.json was not written, and is as it was");
        assertThat(net).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("net.json", "wave.csv");
    }

    @Test
    void workPastALimitIsRefusedInASmallHeap() throws IOException, InterruptedException {
        inSmallHeap(ones(2, 8_000_000)).refuses("does not fit in a heap", "-Xmx");
        inSmallHeap(ones(16_000, 1100)).refuses("does not fit in a heap");
        inSmallHeap(ones(66, 3)).refuses("between 1 and 64");
        inSmallHeap(wave(20), "--width=1000001").refuses("between 1 and 1000000");
        inSmallHeap(wave(20), "--width=1000000").refuses("the heap has room for");
    }

    private static Run inSmallHeap(Path table) throws IOException, InterruptedException {
        return inSmallHeap(table, "--seed=0");
    }

    private static Run inSmallHeap(Path table, String option) throws IOException, InterruptedException {
        return Jvm.start(List.of(), "256m", "train", table, option).finish();
    }

    private Path ones(int columns, int rows) throws IOException {
        return Files.write(folder.resolve("ones.csv"), Collections.nCopies(rows, "1,".repeat(columns - 1) + 1));
    }

    private Path wave(int rows) throws IOException {
        return Files.writeString(
                folder.resolve("wave.csv"),
                IntStream.range(0, rows)
                        .mapToObj(i -> i + "," + Math.sin(i / 100.0) + "\n")
                        .collect(joining()));
    }
}
