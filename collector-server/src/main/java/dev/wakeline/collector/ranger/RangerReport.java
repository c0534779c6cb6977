package dev.wakeline.collector.ranger;

import dev.wakeline.collector.ranger.PolicyState.Status;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The connection, and a page of our policies.
 *
 * @param url null if no Ranger is set up, like {@code user}
 */
public record RangerReport(
    @Nullable URI url,
    @Nullable String user,
    List<Link> links,
    Map<Status, Long> counts,
    List<Policies.Kept> items,
    @Nullable String next) {}
