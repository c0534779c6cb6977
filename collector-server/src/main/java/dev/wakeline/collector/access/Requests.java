package dev.wakeline.collector.access;

import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.LabelTag;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers questions about requests, with those that one person may see. */
public final class Requests {
  /** Which are listed. */
  public enum Scope {
    MINE,
    /** Those that the person can decide on. */
    WAITING,
    /** Those that the person approved or rejected. */
    DECIDED,
    /** For admins. */
    ALL
  }

  private final Sql sql;
  private final Instant now;
  private final Person viewer;
  private final RequestTable table;
  private final Authority authority;

  public Requests(Sql sql, Clock clock, Person viewer) {
    this.sql = sql;
    this.now = clock.instant();
    this.viewer = viewer;
    this.table = new RequestTable(sql);
    this.authority = new Authority(sql);
  }

  public RequestView.Whole get(long id) {
    Request request = table.get(id);
    if (!authority.maySee(viewer, request)) {
      throw Problem.forbidden(
          "Only the one who asked, the domain's admins and Wakeline's can see a request.");
    }
    Labels labels = new Labels(sql);
    List<LabelTag> sensitive =
        request
            .pin()
            .table(sql)
            .filter(found -> labels.areComplete(now))
            .map(
                found ->
                    labels.on(found).all().stream().filter(Label::holds).map(LabelTag::of).toList())
            .orElse(null);
    return new RequestView.Whole(view(request), sensitive);
  }

  /** Takes the parameters user, urn or show. The newest come first, but the oldest that wait. */
  public Page<RequestView> list(Parameters asked, Paging paging) {
    Optional<String> user = asked.optional("user");
    Optional<Urn> name = asked.optional("urn", Urn::parse);
    Fields.check(
        Stream.of(user, name, asked.optional("show")).filter(Optional::isPresent).count() <= 1,
        "Give one of show, user and urn.");
    if (user.isPresent()) {
      return askedBy(user.get(), paging);
    } else if (name.isPresent()) {
      return forName(name.get(), paging);
    }
    return list(asked.choice("show", Scope.MINE), paging);
  }

  public Page<RequestView> list(Scope scope, Paging paging) {
    return switch (scope) {
      case MINE -> askedBy(viewer.name(), paging);
      case WAITING -> Page.counted(paging, this::waiting);
      case DECIDED -> visible(table.decidedBy(viewer.name(), paging));
      case ALL -> {
        viewer.require(Access.ADMINISTER);
        yield visible(table.all(paging));
      }
    };
  }

  /** The user's name may be in any letter case. */
  public Page<RequestView> askedBy(String user, Paging paging) {
    String name = new Users(sql).find(new UserName(user)).map(User::name).orElse(user);
    return visible(table.askedBy(name, paging));
  }

  /** All of them for one who oversees the table, and else the viewer's own. */
  public Page<RequestView> forName(Urn name, Paging paging) {
    return visible(
        authority.oversees(viewer, name)
            ? table.forName(name, paging)
            : table.forName(name, viewer.name(), paging));
  }

  /** The viewer's own that wait or grant. */
  public List<RequestView> ownOpenFor(Urn name) {
    return table.of(viewer.name(), name).stream()
        .filter(
            request -> standingOf(request).grants() || standingOf(request).state() == State.WAITING)
        .map(this::view)
        .toList();
  }

  /** Who would decide if the viewer asked for the table. */
  public Approvers approversOf(Urn name) {
    return authority.approversOf(name, viewer.name());
  }

  /** Whether requests of others can ever come to the viewer. */
  public boolean isApprover() {
    return authority.overseesAny(viewer);
  }

  private List<RequestView> waiting(int offset, int limit) {
    if (!isApprover()) {
      return List.of();
    }
    return table.open(Request.Status.WAITING, now).stream()
        .filter(request -> Move.APPROVE.barTo(viewer, request, authority).isEmpty())
        .filter(request -> standingOf(request).state() == State.WAITING)
        .skip(offset)
        .limit(limit)
        .map(this::view)
        .toList();
  }

  private Page<RequestView> visible(Page<Request> page) {
    return new Page<>(
        page.items().stream()
            .filter(request -> authority.maySee(viewer, request))
            .map(this::view)
            .toList(),
        page.next());
  }

  private Standing standingOf(Request request) {
    return Standing.of(request, authority, sql, now);
  }

  private RequestView view(Request request) {
    Standing standing = standingOf(request);
    Grants.InRanger ranger = Grants.inRanger(request, standing, sql);
    State state = standing.grants() && ranger.policy() != null ? State.GRANTED : standing.state();
    return new RequestView(
        request.id(),
        request.asker(),
        request.pin().name(),
        state,
        state.inWords(),
        standing.lapse() == null ? ranger.because() : standing.lapse(),
        request.reason(),
        request.askedAt(),
        request.end().lastDay(),
        request.end().zone().getId(),
        request.end().end(),
        state == State.WAITING ? grantedUntil(request) : null,
        authority.approversOf(request),
        request.decision(),
        request.ending(),
        ranger.policy(),
        Stream.of(Move.values())
            .filter(move -> move.suits(request, standing.state(), now))
            .filter(move -> move.barTo(viewer, request, authority).isEmpty())
            // To the asker these two are the same.
            .filter(move -> move != Move.REVOKE || !request.isBy(viewer))
            .toList());
  }

  private @Nullable LocalDate grantedUntil(Request request) {
    return table.of(request.asker(), request.pin().name()).stream()
        .filter(other -> standingOf(other).grants())
        .map(grant -> grant.end().lastDay())
        .findFirst()
        .orElse(null);
  }
}
