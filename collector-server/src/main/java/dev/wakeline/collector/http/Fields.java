package dev.wakeline.collector.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.store.Json;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values of a form or a JSON object. They may be secrets, so no refusal repeats one. */
public final class Fields {
  private final Map<String, String> values;

  private Fields(Map<String, String> values) {
    this.values = values;
  }

  public static Fields ofForm(Context context) {
    Map<String, String> values = new HashMap<>();
    context.formParamMap().forEach((name, all) -> values.put(name, all.get(0)));
    return new Fields(values);
  }

  public static Fields ofJson(String json, List<String> names) {
    Problem mistake =
        Problem.badRequest(
            "Send a JSON object with plain values for any of " + String.join(", ", names) + ".");
    JsonNode object;
    try {
      object = Json.MAPPER.readTree(json);
    } catch (JsonProcessingException quotesTheText) {
      throw mistake;
    }
    if (!object.isObject()) {
      throw mistake;
    }
    Map<String, String> values = new HashMap<>();
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      if (!names.contains(field.getKey()) || !field.getValue().isValueNode()) {
        throw mistake;
      }
      values.put(field.getKey(), field.getValue().isNull() ? "" : field.getValue().asText());
    }
    return new Fields(values);
  }

  /** Empty if it was not given. */
  public String text(String name) {
    return exact(name).strip();
  }

  public String exact(String name) {
    return values.getOrDefault(name, "");
  }

  public String line(String name, int maxLength) {
    String value = text(name);
    check(OneLine.fits(value, maxLength), name + ": " + OneLine.advice(maxLength));
    return value;
  }

  public boolean flag(String name) {
    check(List.of("", "true", "false").contains(text(name)), name + ": give true or false.");
    return text(name).equals("true");
  }

  public <E extends Enum<E>> E choice(String name, Class<E> type) {
    List<E> choices = List.of(type.getEnumConstants());
    return choices.stream()
        .filter(choice -> Ascii.equalsIgnoreCase(choice.name(), text(name)))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.badRequest(
                    name + ": give one of " + Ascii.toLowerCase(choices.toString()) + "."));
  }

  public static void check(boolean sound, String otherwise) {
    if (!sound) {
      throw Problem.badRequest(otherwise);
    }
  }
}
