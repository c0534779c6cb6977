package dev.wakeline.hive;

import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/** Gives tables and paths one spelling, without asking a metastore or a file system. */
final class Names {
  private static final Pattern GLOB = Pattern.compile("[*?\\[{]");

  private Names() {}

  static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  static String of(Table table) {
    return lowerCase(table.getDbName() + "." + table.getTableName());
  }

  /** Takes table, db.table or catalog.db.table. */
  static String qualified(String name, String database) {
    int lastDot = name.lastIndexOf('.');
    return lowerCase(
        lastDot < 0
            ? database + "." + name
            : name.substring(name.lastIndexOf('.', lastDot - 1) + 1));
  }

  static String ofPath(Entity entity, Configuration conf) {
    Path path = entity.getD();
    if (entity.getType() == Entity.Type.LOCAL_DIR && path.toUri().getScheme() == null) {
      return new Path("file", null, path.toUri().getPath()).toString();
    }
    String location = location(path.toString(), conf);
    return location == null ? path.toString() : location;
  }

  /** Adds the default file system. A relative path, which only that can resolve, gives null. */
  static @Nullable String location(@Nullable String location, Configuration conf) {
    if (location == null || location.isEmpty()) {
      return null;
    }
    if (isCanonical(location)) {
      return location;
    }
    Path path = new Path(location);
    URI uri = path.toUri();
    if (!path.isUriPathAbsolute()) {
      return null;
    }
    if (uri.getAuthority() == null && !"file".equals(uri.getScheme())) {
      URI fallback = FileSystem.getDefaultUri(conf);
      if (uri.getScheme() == null || uri.getScheme().equals(fallback.getScheme())) {
        return new Path(fallback.getScheme(), fallback.getAuthority(), uri.getPath()).toString();
      }
    }
    return path.toString();
  }

  /** True for nearly all that comes from the metastore, which spares the query's thread a parse. */
  private static boolean isCanonical(String location) {
    int authority = location.indexOf("://");
    int rest = authority > 0 ? authority + 2 : "file:".length();
    return (authority > 0 || location.startsWith("file:/"))
        && location.indexOf("//", rest) < 0
        && location.indexOf("/.", rest) < 0
        && !location.endsWith("/");
  }

  /** Cuts a pattern down to the folder that holds all its matches. */
  static String withoutGlob(String location) {
    Path folder = new Path(location);
    for (Path path = folder; !path.isRoot(); path = path.getParent()) {
      if (GLOB.matcher(path.getName()).find()) {
        folder = path.getParent();
      }
    }
    return folder.toString();
  }
}
