package dev.wakeline.collector.access;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.domains.Keeper;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Makes every change to a request. Each is checked and made in one transaction, of which there is
 * one at a time, so two clicks at once are one click and a repeat.
 */
public final class RequestDesk {
  public static final int MAX_TEXT = 1000;

  private static final int MAX_WAITING = 50;

  private static final CharMatcher UNPRINTABLE =
      CharMatcher.javaIsoControl().and(CharMatcher.noneOf("\n\t"));

  /** {@code edits} is empty for a repeat, which changes nothing. */
  private record Done(long id, List<Edit> edits) {}

  private final Database database;
  private final Clock clock;
  private final Runnable onChange;

  /** {@code onChange} runs after each move, since Ranger may then have to change. */
  public RequestDesk(Database database, Clock clock, Runnable onChange) {
    this.database = database;
    this.clock = clock;
    this.onChange = onChange;
  }

  /** Takes the fields reason and until, and returns the request's id. */
  public long ask(Context context, DatasetQuery table, Fields typed) {
    Person asker = Keeper.of(context);
    return noted(context, database.write(sql -> ask(sql, asker, table, typed)));
  }

  private Done ask(Sql sql, Person asker, DatasetQuery table, Fields typed) {
    Instant now = clock.instant();
    Dataset dataset = table.get(sql);
    obstacleTo(asker, dataset, sql)
        .ifPresent(
            obstacle -> {
              throw Problem.badRequest(obstacle);
            });
    String reason = prose(typed.text("reason"));
    Fields.check(!reason.isEmpty(), "Say why you need it.");
    EndDate end = EndDate.typed(typed.text("until"), EndDate.today(sql, now));
    RequestTable requests = new RequestTable(sql);
    Authority authority = new Authority(sql);
    for (Request earlier : requests.of(asker.name(), dataset.urn())) {
      Standing standing = Standing.of(earlier, authority, sql, now);
      boolean repeats = earlier.end().equals(end) && earlier.reason().equals(reason);
      if (repeats && (standing.state() == State.WAITING || standing.grants())) {
        return new Done(earlier.id(), List.of());
      }
      requireRoomBeside(earlier, standing, end);
    }
    if (requests.waitingOf(asker.name(), now) >= MAX_WAITING) {
      throw Problem.conflict("You have 50 requests waiting. Withdraw one, or wait for a decision.");
    }
    Request request = requests.add(asker.name(), Pin.to(dataset, sql, now), reason, end, now);
    String summary =
        "asked for access until %s, in request %s".formatted(end.lastDay(), request.id());
    return new Done(request.id(), List.of(new Edit(dataset.urn().toString(), summary)));
  }

  /** Why the person cannot ask for the dataset, if that is so. */
  public static Optional<String> obstacleTo(Person asker, Dataset table, Sql sql) {
    return Pin.obstacleTo(table, sql)
        .or(
            () ->
                Optional.of(
                        "The admin token is nobody whom Ranger knows. Sign in under your own name to ask.")
                    .filter(obstacle -> asker.equals(Person.TOKEN_HOLDER)));
  }

  private static void requireRoomBeside(Request earlier, Standing standing, EndDate end) {
    if (standing.state() == State.WAITING) {
      throw Problem.conflict(
          "Your request %s for this table is still waiting. Withdraw it to ask differently."
              .formatted(earlier.id()));
    } else if (standing.grants() && !end.end().isAfter(earlier.end().end())) {
      throw Problem.conflict(
          "Your access is approved until %s already. To keep it longer, give a later day."
              .formatted(earlier.end().lastDay()));
    }
  }

  /** Takes the field note. */
  public void make(Context context, Move move, long id, Fields typed) {
    Person person = Keeper.of(context);
    noted(context, database.write(sql -> make(sql, person, move, id, prose(typed.text("note")))));
    onChange.run();
  }

  private Done make(Sql sql, Person person, Move move, long id, String note) {
    Instant now = clock.instant();
    RequestTable requests = new RequestTable(sql);
    Request request = requests.get(id);
    Authority authority = new Authority(sql);
    move.barTo(person, request, authority)
        .ifPresent(
            bar -> {
              throw Problem.forbidden(bar);
            });
    Step last = request.ending() == null ? request.decision() : request.ending();
    if (request.status() == move.result() && requireNonNull(last).by().equals(person.name())) {
      return new Done(id, List.of());
    }
    State state = Standing.of(request, authority, sql, now).state();
    if (!move.suits(request, state, now)) {
      String words = state == State.NOT_APPLIED ? "already approved" : state.inWords();
      throw Problem.conflict("That cannot be done, as the request stands: %s.".formatted(words));
    }
    Fields.check(
        !note.isEmpty() || move == Move.APPROVE || move == Move.WITHDRAW,
        "Give a note, so that the asker learns why.");
    Step step = new Step(person.name(), now, note);
    if (move == Move.APPROVE) {
      // One person has one grant on a table, so that revoking it leaves none behind.
      requests.of(request.asker(), request.pin().name()).stream()
          .filter(other -> other.status() == Request.Status.APPROVED && other.isOpenAt(now))
          .forEach(
              other ->
                  requests.record(other, Request.Status.REPLACED, new Step(step.by(), now, "")));
    }
    requests.record(request, move.result(), step);
    String summary =
        "%s the request %s of %s, until %s"
            .formatted(move.done(), id, request.asker(), request.end().lastDay());
    return new Done(id, List.of(new Edit(request.pin().name().toString(), summary)));
  }

  @CanIgnoreReturnValue
  private static long noted(Context context, Done done) {
    done.edits().forEach(edit -> edit.attachTo(context));
    return done.id();
  }

  private static String prose(String typed) {
    String text = typed.replace("\r\n", "\n");
    Fields.check(text.length() <= MAX_TEXT, "A reason or a note has at most 1,000 characters.");
    Fields.check(
        UNPRINTABLE.matchesNoneOf(text), "A reason or a note cannot hold control characters.");
    return text;
  }
}
