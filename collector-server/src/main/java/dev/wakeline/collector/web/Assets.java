package dev.wakeline.collector.web;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.Files;
import com.google.common.io.Resources;
import dev.wakeline.collector.http.Access;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The files that pages load. They come from the class path, since warehouses are often offline. */
final class Assets {
  private static final List<String> RESOURCES =
      List.of(
          "/assets/dark.css",
          "/assets/feed.js",
          "/assets/logo.svg",
          "/assets/join-list.js",
          "/assets/model-layout.js",
          "/assets/model.js",
          "/assets/note.js",
          "/assets/schema.js",
          "/assets/search.js",
          "/assets/tree.js",
          "/META-INF/resources/webjars/dagre/0.8.4/dist/dagre.min.js");

  /** In assets/lineage. They import one another by these names. */
  private static final List<String> GRAPH_MODULES =
      List.of(
          "address",
          "arrows",
          "cards",
          "elements",
          "explorer",
          "graph",
          "icons",
          "keys",
          "layout",
          "main",
          "picture",
          "route",
          "scene",
          "server",
          "side",
          "stage",
          "viewport",
          "words");

  /** Served as one sheet, in this order. */
  private static final List<String> STYLES =
      List.of(
          "theme",
          "text",
          "controls",
          "frame",
          "panels",
          "tables",
          "changes",
          "lineage",
          "graph",
          "health",
          "cost",
          "charts",
          "workflows",
          "sync",
          "setup",
          "api",
          "accounts",
          "access",
          "search",
          "dictionary",
          "metrics",
          "models",
          "sensitive",
          "domains",
          "narrow");

  private static final Map<String, String> TYPES =
      Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Assets() {}

  static void register(RoutesConfig routes) {
    for (String resource : RESOURCES) {
      register(routes, resource.substring(resource.lastIndexOf('/') + 1), List.of(resource));
    }
    for (String module : GRAPH_MODULES) {
      String name = "lineage/" + module + ".js";
      register(routes, name, List.of("/assets/" + name));
    }
    register(
        routes,
        "wakeline.css",
        STYLES.stream().map(name -> "/assets/styles/" + name + ".css").toList());
  }

  private static void register(RoutesConfig routes, String name, List<String> resources) {
    ByteSource content =
        ByteSource.concat(
            resources.stream()
                .map(
                    resource ->
                        Resources.asByteSource(Resources.getResource(Assets.class, resource)))
                .toList());
    Supplier<String> version = Suppliers.memoize(() -> hashOf(content));
    routes.get("/assets/" + name, context -> serve(content, version.get(), context), Access.ANYONE);
  }

  private static String hashOf(ByteSource content) {
    try {
      return content.hash(Hashing.sha256()).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void serve(ByteSource content, String version, Context context)
      throws IOException {
    context
        .header(Header.CACHE_CONTROL, "no-cache")
        .header(Header.ETAG, "\"" + version + "\"")
        .contentType(TYPES.get(Files.getFileExtension(context.path())) + "; charset=utf-8")
        .result(content.read());
  }
}
