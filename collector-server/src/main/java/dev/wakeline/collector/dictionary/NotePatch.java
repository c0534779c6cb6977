package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.dictionary.Note.Meaning;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Json;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The JSON with which the API changes a note. A null clears a part, and an absent one stays. */
record NotePatch(Map<Part, String> texts, @Nullable Long version) {
  private static final Set<String> NAMES =
      Set.of("description", "grain", "tags", "values", "version");
  private static final String ADVICE =
      "Send a JSON object with any of description, grain, tags, values and version.";

  static NotePatch parse(String json) {
    JsonNode object;
    try {
      object =
          Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(json);
    } catch (JsonProcessingException malformed) {
      throw Problem.badRequest(ADVICE);
    }
    check(
        object.isObject()
            && object.propertyStream().allMatch(field -> NAMES.contains(field.getKey())),
        ADVICE);
    Map<Part, String> texts = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      if (object.has(part.lowerCase())) {
        texts.put(part, textOf(part, object.get(part.lowerCase())));
      }
    }
    JsonNode version = object.path("version");
    boolean given = object.hasNonNull("version");
    check(
        !given || (version.isIntegralNumber() && version.canConvertToLong()),
        "version: give a whole number.");
    return new NotePatch(texts, given ? version.asLong() : null);
  }

  private static String textOf(Part part, JsonNode value) {
    if (value.isArray() && part == Part.TAGS) {
      check(value.valueStream().allMatch(JsonNode::isTextual), "tags: give a list of strings.");
      return Tags.write(value.valueStream().map(JsonNode::asText).toList());
    } else if (value.isArray() && part == Part.VALUES) {
      List<Meaning> meanings = value.valueStream().map(NotePatch::meaning).toList();
      return Meanings.write(Meanings.checked(meanings));
    }
    check(value.isTextual() || value.isNull(), part.lowerCase() + ": give a string, or null.");
    return value.asText("");
  }

  private static Meaning meaning(JsonNode pair) {
    check(
        pair.hasNonNull("value")
            && pair.get("value").isValueNode()
            && pair.path("meaning").isTextual(),
        "values: give a list of objects, each with a value and a meaning.");
    return new Meaning(pair.get("value").asText(), pair.get("meaning").asText());
  }
}
