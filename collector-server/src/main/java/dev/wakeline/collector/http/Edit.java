package dev.wakeline.collector.http;

import io.javalin.http.Context;
import java.util.Optional;

/**
 * What a request changed, in the audit log's words. It must hold no secret.
 *
 * @param subject a URN, or a name such as "metric GMV"
 * @param summary such as "set the owner to pay-team"
 */
public record Edit(String subject, String summary) {
  private static final String ATTRIBUTE = Edit.class.getName();

  public static Optional<Edit> of(Context context) {
    return Optional.ofNullable(context.attribute(ATTRIBUTE));
  }

  public void attachTo(Context context) {
    context.attribute(ATTRIBUTE, this);
  }
}
