package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedFilesTest {
    private static final Registry<Object> STOCK = Registry.standard();
    private static final Validator VALIDATOR = new Validator(STOCK);

    @Test
    void theCommittedSchemaAndReferenceAreCurrent() throws IOException {
        for (Map.Entry<String, String> file : Map.of(
                        "docs/behavior.schema.json", STOCK.schema(), "docs/behavior-reference.md", STOCK.reference())
                .entrySet()) {
            if (Boolean.getBoolean("vigil.regenerate")) {
                Files.writeString(Project.ROOT.resolve(file.getKey()), file.getValue());
            }
            assertThat(Project.read(file.getKey()).equals(file.getValue()))
                    .as("%s is stale: run this test with -Dvigil.regenerate=true", file.getKey())
                    .isTrue();
        }
    }

    @Test
    void theSchemaIsASchema() {
        // The validator carries this meta-schema in its jar.
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                        .getSchema(SchemaLocation.of("classpath:draft-07/schema"))
                        .validate(STOCK.schema(), InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void filesOfStockTypesAreValid() {
        assertThat(VALIDATOR.errors(Project.read("examples/brains/guard.yaml"))).isEmpty();
        assertThat(VALIDATOR.errors(Project.read("tools/assets/src/test/resources/version1/shared/common.yaml")))
                .isEmpty();
        // The validator's own YAML reader does not expand aliases.
        assertThat(VALIDATOR.errors(Project.read("tools/assets/src/test/resources/version1/main.yaml")
                        .replace("*pause", "idle")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run: {wiat: 1}",
                "run: {wait: -1}",
                "run: {wait: 1, upto: 2}",
                "run: {repeat: 1.5, run: idle}",
                "run: {repeat: 2}",
                "run: {moveHome: {sped: 3}}",
                "run: {wait: {seconds: 3}}",
                "run: {when: chance 1, abort: all, run: idle}",
                "run: [idle, {invert: {wait: soon}}]",
                "run: {wait: 1, clear: a}",
                "keys: {a: {number: high}}",
                "traits: [{sight: 5, fovDegrees: 400}]",
                "behaviours: {}"
            })
    void theSchemaAndTheLoaderRefuseAlike(String body) {
        assertThat(VALIDATOR.errors("vigil: 1\n" + body)).isNotEmpty();
        assertThat(new Shelf().problems(body)).isNotEmpty();
    }
}
