package dev.wakeline.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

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
      listIn(route + ".yaml").forEach(one -> catalog.send("POST", route, one));
    }
  }

  /** Before the warehouse runs, so that its alerts name their domains. */
  static void loadDomains(CatalogApi catalog) throws IOException {
    for (Map<String, Object> domain : listIn("domains.yaml")) {
      Object rules = requireNonNull(domain.remove("rules"));
      catalog.send("POST", "domains", domain);
      catalog.send("PUT", "domain/rules?name=" + domain.get("name"), Map.of("rules", rules));
    }
  }

  private static List<Map<String, Object>> listIn(String file) throws IOException {
    return YAML.readValue(text(file), new TypeReference<>() {});
  }

  private static String text(String file) throws IOException {
    return Resources.toString(Resources.getResource("notes/" + file), UTF_8);
  }
}
