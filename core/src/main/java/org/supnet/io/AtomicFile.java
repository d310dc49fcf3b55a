package org.supnet.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all: a full disk, a crash or a kill leaves the old contents as they were. */
public final class AtomicFile {
    private AtomicFile() {}

    /**
     * Writes the bytes beside the file, flushes them to the disk and renames them over it. An existing file keeps its
     * permissions, and a link to it stays a link. A pipe or device is written directly. An interrupt does not stop
     * the write, so an interrupted call's result can still be saved.
     */
    public static void write(Path file, byte[] contents) throws IOException {
        requireWritable(file);
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            try {
                Files.write(file, contents);
            } catch (IOException e) {
                throw new IOException(file + " was not written: " + e.getMessage(), e);
            }
            return;
        }
        Path target = exists ? file.toRealPath() : file;
        Path draft = target.resolveSibling(
                ".supnet-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
                if (exists && old != null) {
                    Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
                }
                out.write(contents);
                out.getFD().sync();
            }
            Files.move(draft, target, ATOMIC_MOVE);
        } catch (IOException e) {
            throw new IOException(
                    file + " was not written" + (exists ? ", and is as it was: " : ": ") + e.getMessage(), e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Throws what {@link #write} would about the file's place, so that a long job can fail before it starts. */
    public static void requireWritable(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder");
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            throw new FileSystemException(file.toString(), null, "its folder does not exist");
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new FileSystemException(file.toString(), null, "it may not be written");
        }
    }
}
