package dev.wakeline.collector.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;

/**
 * What a request changed, in the audit log's words. It must hold no secret. A request that changes
 * the catalog and attaches none is logged under its method and path.
 *
 * @param subject a URN, or a name such as "metric GMV"
 * @param summary such as "set the owner to pay-team"
 */
public record Edit(String subject, String summary) {
  private static final String ATTRIBUTE = Edit.class.getName();

  public static List<Edit> allOf(Context context) {
    return requireNonNullElse(context.attribute(ATTRIBUTE), List.of());
  }

  /** A request that changes several subjects attaches one for each. */
  public void attachTo(Context context) {
    context.attributeOrCompute(ATTRIBUTE, request -> new ArrayList<Edit>());
    allOf(context).add(this);
  }
}
