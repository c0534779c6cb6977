package dev.wakeline.collector.ranger;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How it stands with one cluster's service in Ranger.
 *
 * @param reachedAt when its policies were last compared with ours
 * @param trouble why the last try failed; null if it did not
 * @param admin whether the account is an admin of Ranger, and so is shown every policy
 * @param strays the ids of policies that have Wakeline's label, and that this catalog does not keep
 */
public record Link(
    String cluster,
    String service,
    @Nullable Instant reachedAt,
    @Nullable String trouble,
    @Nullable Instant troubleSince,
    boolean admin,
    List<Long> strays) {}
