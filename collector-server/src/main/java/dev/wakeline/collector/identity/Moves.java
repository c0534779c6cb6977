package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the rules' moves have taken a table. Every name here is in its one spelling. */
public final class Moves {
  /** {@code date} is the cut-over, and null if the rule gives none. */
  public record Move(Urn from, Urn to, @Nullable Instant date) {
    public boolean isMadeBy(Instant time) {
      return date == null || !date.isAfter(time);
    }
  }

  private final IdentityRules rules;
  private final boolean none;

  public Moves(IdentityRules rules) {
    this.rules = rules;
    this.none = rules.list().stream().noneMatch(rule -> rule.kind() == IdentityRule.Kind.MOVE);
  }

  /** Those that end at the table, whether made or planned. */
  public List<Move> into(Urn table) {
    if (none) {
      return List.of();
    }
    return rules.leadingInto(table).stream()
        .filter(old -> !old.equals(table) && rules.spelling(old).equals(old))
        .flatMap(old -> rules.mergesOf(old).filter(Moves::isMove).map(link -> move(old, link)))
        .filter(move -> move.to().equals(table))
        .toList();
  }

  /** The address at which what once lay here lies at the time. */
  public Urn followed(Urn table, Instant time) {
    return followed(table, Times.BEGINNING, time);
  }

  /** A table that was made at an address after the cut-over is not the one that moved. */
  public Urn followed(Dataset table, Instant time) {
    return followed(table.urn(), requireNonNullElse(table.createdAt(), Times.BEGINNING), time);
  }

  private Urn followed(Urn table, long madeAt, Instant time) {
    Urn address = table;
    long since = madeAt;
    for (int step = 0; step < Links.MAX_CHAIN; step++) {
      long arrived = since;
      Link link =
          rules
              .mergesOf(address)
              .filter(next -> isMove(next) && next.holdsAt(arrived))
              .findFirst()
              .orElse(null);
      if (link == null || !move(address, link).isMadeBy(time)) {
        break;
      }
      address = move(address, link).to();
      since = link.arrival(since);
    }
    return address;
  }

  /** Its old address while a cut-over to this one is still to come, and else this one. */
  public Urn beforePlanned(Urn table, Instant time) {
    Urn address = table;
    Instant before = Instant.MAX;
    for (Optional<Move> planned = lastPlanned(address, time, before);
        planned.isPresent();
        planned = lastPlanned(address, time, before)) {
      address = planned.get().from();
      before = dateOf(planned.get());
    }
    return address;
  }

  private Optional<Move> lastPlanned(Urn table, Instant time, Instant before) {
    return into(table).stream()
        .filter(move -> !move.isMadeBy(time) && dateOf(move).isBefore(before))
        .max(Comparator.comparing(Moves::dateOf));
  }

  private static Instant dateOf(Move move) {
    return move.date() == null ? Instant.MIN : move.date();
  }

  private static boolean isMove(Link link) {
    return link.kind() == IdentityRule.Kind.MOVE;
  }

  private Move move(Urn from, Link link) {
    return new Move(from, rules.spelling(link.carry(from)), link.rule().date());
  }
}
