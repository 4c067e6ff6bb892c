package io.barcast;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.barcast.app.JobCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use only those in the rows above its own. */
    private static final List<List<String>> ROWS = List.of(
            List.of("support"),
            List.of("market", "tensor"),
            List.of("feature", "barfile"),
            List.of("forecast"),
            List.of("backtest"),
            List.of("db"),
            List.of("access", "queue", "bars"),
            List.of("ingest", "training"),
            List.of("strategy"),
            List.of("experiment"),
            List.of("report"),
            List.of("app", "client"),
            List.of("api"),
            List.of("web"),
            List.of("cli"));

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.barcast");

    @Test
    void everyPackageHasARowAndIsNullMarked() {
        assertThat(MAIN.getPackage("io.barcast").getSubpackages()).allSatisfy(child -> {
            assertThat(ROWS.stream().flatMap(List::stream)).contains(child.getRelativeName());
            assertThat(child.isAnnotatedWith(NullMarked.class))
                    .as(child.getName())
                    .isTrue();
        });
    }

    @Test
    void aPackageUsesOnlyThoseAboveIt() {
        for (int row = 0; row < ROWS.size() - 1; row++) {
            for (String name : ROWS.get(row)) {
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(Stream.of(name)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(
                                ROWS.stream().skip(row).flatMap(List::stream).filter(other -> !other.equals(name))))
                        .check(MAIN);
            }
        }
    }

    @Test
    void onlyTheTensorPackageTouchesDjl() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.barcast.tensor")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("ai.djl..")
                .check(MAIN);
    }

    @Test
    void theMathematicsKnowsNeitherQuarkusNorSql() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(
                        ROWS.stream().takeWhile(row -> !row.contains("db")).flatMap(List::stream)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..", "java.sql..", "org.jdbi..")
                .check(MAIN);
    }

    @Test
    void theQueueDoesNotUseItsOwnLaunchersOrSchedules() {
        noClasses()
                .that()
                .resideInAPackage("io.barcast.queue")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.barcast.queue.*")
                .check(MAIN);
    }

    @Test
    void theQueueNamesNoKindOfJobEvenInItsSql() throws IOException {
        String named = "(?s).*['\"](" + String.join("|", JobCatalog.TYPES.labels()) + ")['\"].*";
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/io/barcast/queue"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readString(file).matches(named))
                            .as("%s names a kind of job", file)
                            .isFalse());
        }
    }

    @Test
    void aKindOfJobHasItsSpecPlanAndResultInOnePackage() {
        assertThat(JobCatalog.TYPES.all())
                .allSatisfy(type -> assertThat(
                                List.of(type.plan().getPackage(), type.result().getPackage()))
                        .containsOnly(type.spec().getPackage()));
    }

    @Test
    void doorsAndViewsGoThroughServicesAndHoldNoSql() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of("report", "client", "api", "web", "cli")))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("io\\.barcast\\..*Store(\\$.*)?")
                .orShould()
                .callMethodWhere(JavaCall.Predicates.target(HasOwner.Predicates.With.owner(
                        JavaClass.Predicates.resideInAnyPackage("org.jdbi..", "java.sql.."))))
                .check(MAIN);
    }

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "io.barcast." + name + "..").toArray(String[]::new);
    }
}
