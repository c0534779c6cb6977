package dev.wakeline.collector.access;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.LabelTag;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request as the API and the pages show it to one person.
 *
 * @param urn the name that was asked for
 * @param because why it has lapsed, is not applied or not in full, or is not yet out of Ranger
 * @param endsAt the end of the last day in the time zone
 * @param grantedUntil for one that waits and asks for longer, the last day of the present grant
 * @param approvers those who would decide now
 * @param policy null unless Ranger was last seen to hold it, as it may after the request has ended
 * @param moves what the person can do about it
 */
public record RequestView(
    long id,
    String asker,
    Urn urn,
    State state,
    String stateInWords,
    @Nullable String because,
    String reason,
    Instant askedAt,
    LocalDate lastDay,
    String timeZone,
    Instant endsAt,
    @Nullable LocalDate grantedUntil,
    Approvers approvers,
    @Nullable Step decision,
    @Nullable Step ending,
    @Nullable Policy policy,
    List<Move> moves) {

  /**
   * The grant in Ranger.
   *
   * @param id null if the write was never answered, so that Ranger may or may not hold it
   * @param readBackAt null once it is to go
   */
  public record Policy(@Nullable Long id, @Nullable Instant readBackAt) {}

  /** With the sensitive data that the grant would open. It is null while that is not known. */
  public record Whole(RequestView request, @Nullable List<LabelTag> sensitive) {}
}
