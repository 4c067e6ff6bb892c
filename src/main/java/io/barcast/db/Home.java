package io.barcast.db;

import io.barcast.support.InvalidInputException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.apache.commons.io.FileUtils;

/** The folder that holds the embedded database and the secrets, readable by its owner alone. */
public record Home(Path path) {

    /** A path inside the folder, which is made if need be. */
    public Path resolve(String name) {
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path, ownerOnly());
            }
            return path.resolve(name);
        } catch (IOException e) {
            throw new InvalidInputException("BARCAST_HOME", "cannot make the folder " + path + ": " + e);
        }
    }

    /** On Windows the folder inherits its rights, which under a user's profile are private. */
    private FileAttribute<?>[] ownerOnly() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
                }
                : new FileAttribute<?>[0];
    }

    /** The secret in this file, generated on first use. Of processes that race to generate it, one wins. */
    public String secret(String name) {
        Path file = resolve(name);
        try {
            if (!Files.exists(file)) {
                byte[] random = new byte[24];
                new SecureRandom().nextBytes(random);
                // A temporary file is private, and a link appears whole or not at all.
                Path draft = Files.createTempFile(path, name, ".new");
                try {
                    Files.writeString(draft, HexFormat.of().formatHex(random) + "\n", StandardOpenOption.SYNC);
                    Files.createLink(file, draft);
                } catch (FileAlreadyExistsException e) {
                    // The other process's secret stands.
                } finally {
                    Files.delete(draft);
                }
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw new InvalidInputException("BARCAST_HOME", "cannot use " + file + ": " + e);
        }
    }

    /** A private folder in which to build something. What a failed earlier try left there is deleted. */
    Path emptyFolder(String name) throws IOException {
        FileUtils.deleteDirectory(resolve(name).toFile());
        return Files.createDirectory(resolve(name), ownerOnly());
    }
}
