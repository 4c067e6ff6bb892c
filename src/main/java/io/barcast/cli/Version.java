package io.barcast.cli;

import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import picocli.CommandLine.IVersionProvider;

/** The release, as Maven recorded it in the jar, and the Java and platform that run it. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
        var build = new Properties();
        try (InputStream in = Version.class.getResourceAsStream("/META-INF/maven/io.barcast/barcast/pom.properties")) {
            if (in != null) {
                build.load(in);
            }
        }
        return new String[] {
            Text.format(
                    "barcast %s (Java %s, %s %s)",
                    build.getProperty("version", "unpackaged"),
                    System.getProperty("java.version"),
                    System.getProperty("os.name"),
                    System.getProperty("os.arch"))
        };
    }
}
