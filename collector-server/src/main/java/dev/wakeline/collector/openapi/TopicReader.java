package dev.wakeline.collector.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.openapi.Topic.Body;
import dev.wakeline.collector.openapi.Topic.Field;
import dev.wakeline.collector.openapi.Topic.Operation;
import dev.wakeline.collector.openapi.Topic.Shape;
import dev.wakeline.collector.openapi.Topic.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one topic of the OpenAPI file. A named object is linked to, and any other spelt out. */
final class TopicReader {
  private static final String SCHEMAS = "#/components/schemas/";

  private final JsonNode file;
  private final List<String> shapesMet = new ArrayList<>();

  TopicReader(JsonNode file) {
    this.file = file;
  }

  Topic read(JsonNode tag) {
    List<Operation> operations = new ArrayList<>();
    for (Map.Entry<String, JsonNode> path : file.path("paths").properties()) {
      path.getValue()
          .propertyStream()
          .filter(method -> method.getValue().at("/tags/0").equals(tag.get("name")))
          .forEach(
              method ->
                  operations.add(operation(method.getKey(), path.getKey(), method.getValue())));
    }
    List<Shape> shapes = new ArrayList<>();
    while (shapes.size() < shapesMet.size()) {
      String name = shapesMet.get(shapes.size());
      JsonNode schema = file.at(SCHEMAS.substring(1) + name);
      shapes.add(new Shape(name, description(schema), fields(schema, "")));
    }
    shapes.sort(Comparator.comparing(Shape::name));
    return new Topic(tag.get("name").asText(), description(tag), operations, shapes);
  }

  private Operation operation(String method, String path, JsonNode operation) {
    return new Operation(
        operation.path("operationId").asText(),
        Ascii.toUpperCase(method),
        path,
        operation.path("summary").asText(),
        description(operation),
        operation.path("x-role").asText(),
        operation.path("parameters").valueStream().map(this::parameter).toList(),
        bodies(resolved(operation.path("requestBody"))),
        bodies(resolved(operation.at("/responses/200"))));
  }

  private Field parameter(JsonNode given) {
    JsonNode parameter = resolved(given);
    return new Field(
        parameter.path("name").asText(),
        type(parameter.path("schema")),
        parameter.path("required").asBoolean(),
        description(parameter));
  }

  private List<Body> bodies(JsonNode message) {
    List<Body> bodies = new ArrayList<>();
    for (Map.Entry<String, JsonNode> content : message.path("content").properties()) {
      JsonNode schema = content.getValue().path("schema");
      for (JsonNode form : schema.has("oneOf") ? schema.get("oneOf") : List.of(schema)) {
        String description = bodies.isEmpty() ? description(message) : "";
        bodies.add(new Body(content.getKey(), description, type(form), unnamedFields(form, "")));
      }
    }
    return bodies;
  }

  private List<Field> fields(JsonNode object, String prefix) {
    List<Field> fields = new ArrayList<>();
    for (Map.Entry<String, JsonNode> property : object.path("properties").properties()) {
      String name = prefix + property.getKey();
      JsonNode schema = property.getValue();
      boolean required =
          object
              .path("required")
              .valueStream()
              .anyMatch(it -> it.asText().equals(property.getKey()));
      JsonNode described = schema.has("description") || isShape(schema) ? schema : resolved(schema);
      fields.add(new Field(name, type(schema), required, description(described)));
      fields.addAll(unnamedFields(schema, name));
    }
    return fields;
  }

  private List<Field> unnamedFields(JsonNode given, String path) {
    JsonNode schema = resolved(given);
    if (isShape(given)) {
      return List.of();
    }
    return schema.has("items")
        ? unnamedFields(schema.get("items"), path + "[]")
        : fields(schema, path.isEmpty() ? "" : path + ".");
  }

  private ValueType type(JsonNode given) {
    JsonNode schema = resolved(given);
    JsonNode types = schema.path("type");
    List<String> kinds =
        (types.isArray() ? types.valueStream() : Stream.of(types)).map(JsonNode::asText).toList();
    String orNull = kinds.contains("null") ? " | null" : "";
    if (isShape(given)) {
      String name = given.get("$ref").asText().substring(SCHEMAS.length());
      if (!shapesMet.contains(name)) {
        shapesMet.add(name);
      }
      return new ValueType(name + orNull, name, List.of(), null);
    } else if (schema.has("items")) {
      ValueType item = type(schema.get("items"));
      String text = item.text().contains(" ") ? "(" + item.text() + ")" : item.text();
      return new ValueType(text + "[]" + orNull, item.shape(), item.choices(), null);
    }
    return new ValueType(
        schema.has("format") ? schema.get("format").asText() + orNull : String.join(" | ", kinds),
        null,
        schema.path("enum").valueStream().filter(it -> !it.isNull()).map(JsonNode::asText).toList(),
        text(schema.get("default")));
  }

  private boolean isShape(JsonNode given) {
    return given.path("$ref").asText().matches(SCHEMAS + "\\w+")
        && resolved(given).has("properties");
  }

  private JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? resolved(file.at(node.get("$ref").asText().substring(1))) : node;
  }

  private static String description(JsonNode node) {
    return node.path("description").asText();
  }

  private static @Nullable String text(@Nullable JsonNode value) {
    return value == null ? null : value.asText();
  }
}
