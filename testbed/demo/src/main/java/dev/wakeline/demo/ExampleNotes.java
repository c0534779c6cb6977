package dev.wakeline.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.io.Resources;
import dev.wakeline.testbed.CatalogApi;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What the shop's team has written for newcomers, loaded through the API as they would load it. */
final class ExampleNotes {
  static final String METRIC = "GMV";
  static final String MODEL = "Trade";

  private static final ObjectMapper YAML = new YAMLMapper();

  private ExampleNotes() {}

  static void load(CatalogApi catalog) throws IOException {
    catalog.post("dictionary/import", "text/csv", text("dictionary.csv"));
    catalog.post("declarations", "application/yaml", text("reports.yaml"));
    for (String route : List.of("metrics", "models")) {
      for (Map<String, Object> one :
          YAML.readValue(
              text(route + ".yaml"), new TypeReference<List<Map<String, Object>>>() {})) {
        catalog.send("POST", route, one);
      }
    }
  }

  private static String text(String file) throws IOException {
    return Resources.toString(Resources.getResource("notes/" + file), UTF_8);
  }
}
