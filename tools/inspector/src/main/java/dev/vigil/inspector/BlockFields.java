package dev.vigil.inspector;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Checks that a block inflates to the JSON object that its type calls for, without keeping more than its plain fields. */
final class BlockFields {
    private BlockFields() {}

    /** Returns the fields that the block must have: numbers as doubles, strings, and a placeholder for each array. */
    static Map<String, Object> read(Block block, Function<String, RecordingException> damaged)
            throws RecordingException {
        byte[] json = inflate(block, damaged);
        List<String> plain = names(plainFields(block.type));
        List<String> arrays = names(arrayFields(block.type));
        Map<String, Object> fields = new HashMap<>();
        boolean oneObject;
        try (JsonParser parser = Json.FACTORY.createParser(json)) {
            oneObject = parser.nextToken() == JsonToken.START_OBJECT;
            for (String name; oneObject && (name = parser.nextFieldName()) != null; parser.skipChildren()) {
                JsonToken value = parser.nextToken();
                if (plain.contains(name) && value.isScalarValue()) {
                    fields.put(name, value.isNumeric() ? (Object) parser.getDoubleValue() : parser.getText());
                } else if (arrays.contains(name) && value == JsonToken.START_ARRAY) {
                    fields.put(name, value);
                }
            }
            oneObject &= parser.nextToken() == null;
        } catch (IOException malformed) {
            oneObject = false;
        }
        if (!oneObject) {
            throw damaged.apply("a block is not a JSON object");
        }
        if (fields.size() < plain.size() + arrays.size()) {
            throw damaged.apply("a block lacks a field");
        }
        return fields;
    }

    private static String plainFields(char type) {
        return type == Block.HEADER ? "title space" : type == Block.SUMMARY ? "start end shift" : "";
    }

    private static String arrayFields(char type) {
        return switch (type) {
            case Block.SCENERY -> "texts layers";
            case Block.SUMMARY -> "frames actors outlines agents";
            case Block.DETAIL -> "texts samples poses agents events drawings";
            default -> "";
        };
    }

    private static List<String> names(String spaced) {
        return spaced.isEmpty() ? Arrays.asList() : Arrays.asList(spaced.split(" ", -1));
    }

    /** It never inflates past the length that the block declares. */
    static byte[] inflate(Block block, Function<String, RecordingException> damaged) throws RecordingException {
        Inflater inflater = new Inflater();
        try {
            byte[] json = new byte[block.inflatedLength];
            inflater.setInput(block.data);
            boolean fits = inflater.inflate(json) == json.length && inflater.inflate(new byte[1]) == 0;
            if (!fits || !inflater.finished() || inflater.getRemaining() > 0) {
                throw damaged.apply("a block is not of the length that it states");
            }
            return json;
        } catch (DataFormatException broken) {
            throw damaged.apply("a block cannot be inflated");
        } finally {
            inflater.end();
        }
    }
}
