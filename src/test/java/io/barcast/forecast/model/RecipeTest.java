package io.barcast.forecast.model;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.forecast.network.UntrainedNetwork;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

class RecipeTest {
    /** Loads Barcast's classes afresh, and refuses DJL's. */
    private static final class WithoutDjl extends ClassLoader {
        WithoutDjl() {
            super(RecipeTest.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("ai.djl.")) {
                throw new ClassNotFoundException(name);
            }
            if (!name.startsWith("io.barcast.")) {
                return super.loadClass(name, resolve);
            }
            try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** What a server does to check a warm start, and to import or export a model. */
    public static final class ServerWork implements IntSupplier {
        @Override
        public int getAsInt() {
            Hyperparameters settings = Preset.HELIOS.defaults();
            Forecaster.Kind kind = Recipe.kindOf(Recipe.PAPER);
            assertThat(kind.whyNoWarmStart(settings, settings)).isEmpty();
            return kind.load(settings, null, UntrainedNetwork.file(settings))
                    .save()
                    .weights()
                    .size();
        }
    }

    @Test
    void aNetworkIsCheckedLoadedAndSavedWithoutDjl() throws ReflectiveOperationException {
        Object work = new WithoutDjl()
                .loadClass(ServerWork.class.getName())
                .getConstructor()
                .newInstance();

        assertThat(((IntSupplier) work).getAsInt()).isEqualTo(2_420_935);
    }

    @Test
    void theForecastPackagesHaveNoCycle() throws URISyntaxException {
        Path classes = Path.of(
                Recipe.class.getProtectionDomain().getCodeSource().getLocation().toURI());

        slices().matching("io.barcast.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter().importPath(classes.resolve("io/barcast/forecast")));
    }
}
