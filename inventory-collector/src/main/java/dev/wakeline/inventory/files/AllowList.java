package dev.wakeline.inventory.files;

import dev.wakeline.hadoop.HadoopClient;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Path;

/** The folders that may be read. */
record AllowList(List<Store> stores) {
  private static final String EXAMPLES = "hdfs://ns1/data or file:///data";

  /** A folder inside another adds nothing. */
  static List<Path> parse(List<String> from) {
    List<Path> roots = from.stream().map(AllowList::root).distinct().toList();
    if (roots.isEmpty()) {
      throw new IllegalArgumentException(
          "from names no folder. Give one, such as " + EXAMPLES + ".");
    }
    return roots.stream()
        .filter(
            root ->
                roots.stream()
                    .noneMatch(other -> other.depth() < root.depth() && holds(other, root)))
        .toList();
  }

  private static Path root(String uri) {
    Path root = HadoopClient.parse(uri, EXAMPLES);
    return root.toUri().getPath().isEmpty() ? new Path(root, "/") : root;
  }

  /** Hadoop has already resolved each .. that it can. */
  static boolean holds(Path root, Path path) {
    URI outer = root.toUri();
    URI inner = path.toUri();
    String folder = outer.getPath().endsWith("/") ? outer.getPath() : outer.getPath() + "/";
    String whole = inner.getPath() + "/";
    return outer.getScheme().equalsIgnoreCase(inner.getScheme())
        && Objects.toString(outer.getAuthority(), "")
            .equalsIgnoreCase(Objects.toString(inner.getAuthority(), ""))
        && whole.startsWith(folder)
        && !whole.contains("/../");
  }

  static Unreadable outside() {
    return new Unreadable("it lies outside the folders that the source may read");
  }

  /** A location's place, which need not exist. */
  record Place(Store store, Path path) {}

  Place place(String location) throws Unreadable {
    Path path;
    try {
      path = new Path(location);
    } catch (IllegalArgumentException noPath) {
      throw outside();
    }
    Store store =
        stores.stream()
            .filter(each -> holds(each.root(), path))
            .findFirst()
            .orElseThrow(AllowList::outside);
    return new Place(store, path);
  }
}
