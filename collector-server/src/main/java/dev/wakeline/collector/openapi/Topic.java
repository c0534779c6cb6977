package dev.wakeline.collector.openapi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations that share a tag, and the named objects that they use. Texts are Markdown. */
public record Topic(
    String name, String description, List<Operation> operations, List<Shape> shapes) {
  /** {@code role} is the least that may call it. */
  public record Operation(
      String id,
      String method,
      String path,
      String summary,
      String description,
      String role,
      List<Field> parameters,
      List<Body> request,
      List<Body> answer) {}

  /** What is sent or answered in one media type. */
  public record Body(String mediaType, String description, ValueType type, List<Field> fields) {}

  /** A named object. */
  public record Shape(String name, String description, List<Field> fields) {}

  /** A parameter or a property. One within an unnamed object has a path, as in items[].urn. */
  public record Field(String name, ValueType type, boolean required, String description) {}

  /**
   * A type in words.
   *
   * @param shape the named object that it is or lists
   * @param choices the only values that it may have
   */
  public record ValueType(
      String text, @Nullable String shape, List<String> choices, @Nullable String byDefault) {}
}
