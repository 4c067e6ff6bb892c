package io.barcast.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.db.Address;
import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerConfigTest {
    @ParameterizedTest
    @ValueSource(strings = {"${user.home}", "a$$b$", "\\$x", "\\\\${", "a,b\\", " spaced "})
    void aPasswordReachesThePoolAsItWasWritten(String password) {
        var address = new Address("jdbc:postgresql://127.0.0.1/prices", "me", password);
        SmallRyeConfig config = new SmallRyeConfigBuilder()
                .addDefaultInterceptors()
                .withSources(new ServerConfig.Source(new Settings(Map.of()), address, () -> {}))
                .build();

        assertThat(config.getValue("quarkus.datasource.password", String.class)).isEqualTo(password);
    }
}
