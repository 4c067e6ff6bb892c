package io.barcast;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.barcast.app.ServerConfig;
import io.barcast.cli.Main;
import io.barcast.cli.ServerMain;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A native build takes in all that the server can call, and can link neither picocli nor DJL. */
class ServerReachTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.barcast");

    @Test
    void theServerReachesNeitherPicocliNorDjl() {
        // Quarkus calls the beans and the resources itself, and keeps every method of what is registered for
        // reflection.
        Stream<JavaClass> calledByQuarkus = MAIN.stream()
                .filter(type -> type.getPackageName().matches("io\\.barcast\\.(api|web)")
                        || type.isAnnotatedWith(Singleton.class)
                        || type.isEquivalentTo(ServerConfig.class));
        Set<JavaClass> reflected = new HashSet<>();
        MAIN.stream()
                .flatMap(type -> type.tryGetAnnotationOfType(RegisterForReflection.class).stream())
                .flatMap(registered -> Stream.of(registered.targets()))
                .forEach(target -> addWithFields(MAIN.get(target), reflected));

        var server = new Reach(
                MAIN,
                Stream.of(Stream.of(MAIN.get(ServerMain.class)), calledByQuarkus, reflected.stream())
                        .flatMap(types -> types));

        assertThat(server.pathTo("picocli.")).isEmpty();
        assertThat(server.pathTo("ai.djl.")).isEmpty();
        assertThat(server.pathTo("io.fabric8.kubernetes.client."))
                .as("through the launcher's interface")
                .isNotEmpty();
    }

    @Test
    void theCommandsDoReachThem() {
        assertThat(new Reach(MAIN, Stream.of(MAIN.get(Main.class))).pathTo("picocli."))
                .isNotEmpty();
        assertThat(new Reach(MAIN, Stream.of(MAIN.get("io.barcast.cli.WorkerCommand"))).pathTo("ai.djl."))
                .isNotEmpty();
    }

    private static void addWithFields(JavaClass type, Set<JavaClass> found) {
        if (MAIN.contain(type.getName()) && found.add(type)) {
            type.getFields().stream()
                    .flatMap(field -> field.getAllInvolvedRawTypes().stream())
                    .forEach(held -> addWithFields(held, found));
        }
    }
}
