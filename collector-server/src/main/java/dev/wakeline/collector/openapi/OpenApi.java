package dev.wakeline.collector.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.Suppliers;
import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;

/** The file that describes the API, served as it is and read for its page. */
public final class OpenApi {
  public static final String PATH = "/api/v1/openapi.yaml";

  private static final ByteSource FILE =
      Resources.asByteSource(Resources.getResource("openapi.yaml"));
  private static final Supplier<List<Topic>> TOPICS = Suppliers.memoize(OpenApi::read);

  private OpenApi() {}

  public static void register(RoutesConfig routes) {
    routes.get(PATH, context -> context.contentType("application/yaml").result(FILE.read()));
  }

  /** One for each of the file's tags, in its order. */
  public static List<Topic> topics() {
    return TOPICS.get();
  }

  private static List<Topic> read() {
    try {
      JsonNode file = new YAMLMapper().readTree(FILE.read());
      return file.path("tags").valueStream().map(tag -> new TopicReader(file).read(tag)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
