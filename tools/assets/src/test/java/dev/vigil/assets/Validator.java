package dev.vigil.assets;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;

/** An independent judge of a registry's schema. */
final class Validator {
    private final com.networknt.schema.Schema schema;

    Validator(Registry<?> registry) {
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(registry.schema(), InputFormat.JSON);
    }

    List<String> errors(String yaml) {
        return schema.validate(yaml, InputFormat.YAML).stream()
                .map(Object::toString)
                .toList();
    }
}
