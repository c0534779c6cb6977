package dev.wakeline.emitter.mapreduce;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A path as Hadoop's own class of that name reads it: nothing in it is escaped. */
final class HadoopPath {
  private static final Pattern PARTS = Pattern.compile("(?s)(?:([^:/]++):)?(?://([^/]*+))?(.*+)");
  private static final Pattern SLASHES = Pattern.compile("//++");

  private final URI uri;

  private HadoopPath(URI uri) {
    this.uri = uri.normalize();
  }

  /** Throws an IllegalArgumentException for what Hadoop would refuse. */
  static HadoopPath parse(String text) {
    Matcher parts = PARTS.matcher(text);
    if (text.isEmpty() || !parts.matches()) {
      throw new IllegalArgumentException("No path");
    }
    return of(parts.group(1), parts.group(2), parts.group(3));
  }

  static HadoopPath of(@Nullable String scheme, @Nullable String authority, String path) {
    String plain = SLASHES.matcher(path).replaceAll("/");
    if (plain.length() > 1 && plain.endsWith("/")) {
      plain = plain.substring(0, plain.length() - 1);
    }
    try {
      return new HadoopPath(new URI(scheme, authority, plain, null, null));
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  HadoopPath resolve(HadoopPath relative) {
    return of(scheme(), authority(), path() + "/" + relative.path());
  }

  @Nullable String scheme() {
    return uri.getScheme();
  }

  @Nullable String authority() {
    return uri.getAuthority();
  }

  String path() {
    return uri.getPath();
  }

  boolean isAbsolute() {
    return path().startsWith("/");
  }

  @Override
  public String toString() {
    return (scheme() == null ? "" : scheme() + ":")
        + (authority() == null ? "" : "//" + authority())
        + path();
  }
}
