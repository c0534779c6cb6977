package dev.wakeline.collector.workflow;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A link from an event goes into pages, so only one to a web page is kept. */
final class Links {
  private static final Pattern WEB = Pattern.compile("(?i)https?://[^\\s\\p{Cntrl}]+");

  private Links() {}

  static @Nullable String keep(Optional<String> link) {
    return link.filter(WEB.asMatchPredicate()).orElse(null);
  }
}
