package dev.wakeline.sql.resolve;

import static java.util.stream.Collectors.joining;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the column that dotted names begin with, from the innermost scope outwards. */
final class Lookup {
  /**
   * A column that was found.
   *
   * @param names how many names lead to it; the rest are fields
   * @param inlined whether its expression is shown in place of those names
   * @param place that of the member which has it; null if that cannot be told
   */
  record Found(Value value, int names, boolean inlined, Member.@Nullable Place place) {}

  private record Candidate(Member member, Value value) {}

  private final Work work;
  private final List<Name> path;

  /** Columns that open tables of the scopes passed so far could have. */
  private final List<Candidate> possible = new ArrayList<>();

  private @Nullable Refusal miss;

  private Lookup(Work work, List<Name> path) {
    this.work = work;
    this.path = path;
  }

  static Found column(List<Name> path, Scope scope, Work work) {
    Found found = new Lookup(work, path).find(scope);
    work.tables().use(found.value);
    return found;
  }

  private Found find(Scope innermost) {
    Name first = path.get(0);
    for (Scope scope = innermost; scope != null; scope = scope.outer()) {
      work.budget().spend(1);
      Found found = qualified(scope.rows());
      if (found == null && (path.size() == 1 || work.rules().hasStructs())) {
        found = unqualified(scope);
      }
      if (found != null) {
        return found;
      }
    }
    if (miss != null) {
      throw miss;
    }
    if (work.rules().isVirtual(first.key())) {
      return virtual(first, 1);
    }
    if (!possible.isEmpty()) {
      return oneOf(possible, first, 1);
    }
    throw path.size() == 1
        ? missing(innermost.rows().written(), first)
        : Refusal.name(
            "there is no table "
                + (work.rules().hasStructs() ? "or column " : "")
                + first.text()
                + " in the FROM clause",
            first.offset());
  }

  private @Nullable Found qualified(Rows rows) {
    for (int n = Math.min(work.rules().longestQualifier(), path.size() - 1); n > 0; n--) {
      List<Member> members = rows.answeringTo(path.subList(0, n));
      if (members.isEmpty()) {
        continue;
      }
      Name column = path.get(n);
      List<Candidate> known = known(members, column);
      if (!known.isEmpty()) {
        return found(only(known, column), n + 1);
      }
      if (work.rules().isVirtual(column.key())) {
        return virtual(column, n + 1);
      }
      List<Candidate> open = open(members, column);
      if (!open.isEmpty()) {
        return oneOf(open, column, n + 1);
      }
      if (work.rules().aliasHidesStruct()) {
        throw missing(members, column);
      }
      miss = miss == null ? missing(members, column) : miss;
    }
    return null;
  }

  private @Nullable Found unqualified(Scope scope) {
    Name column = path.get(0);
    String key = column.key();
    List<Member> members =
        scope.rows().members().stream().filter(member -> !member.merged().test(key)).toList();
    List<Candidate> known = known(members, column);
    List<Candidate> open = known.isEmpty() ? open(members, column) : List.of();
    Scope.Outputs outputs = scope.outputs();
    if (outputs != null && !outputs.shape().named(key).isEmpty()) {
      boolean inputWins =
          switch (outputs.winner().apply(key)) {
            case OUTPUT -> false;
            case INPUT ->
                known.size() == 1 || open.stream().anyMatch(c -> work.tables().isUsed(c.value));
            case ANY_INPUT -> !known.isEmpty() || !open.isEmpty();
          };
      if (!inputWins) {
        Member list = Member.derived(new Name("the select list", column.span()), outputs.shape());
        known =
            known(List.of(list), column).stream()
                .map(output -> new Candidate(list, output.value.computed()))
                .distinct()
                .toList();
      }
    }
    if (known.isEmpty()) {
      possible.addAll(open);
      return null;
    }
    possible.add(only(known, column));
    return oneOf(possible, column, 1);
  }

  private List<Candidate> known(List<Member> members, Name column) {
    String key = column.key();
    List<Candidate> known = new ArrayList<>();
    for (Member member : members) {
      member.shape().named(key).forEach(value -> known.add(new Candidate(member, value)));
    }
    work.budget().spend(known.size());
    return known;
  }

  private List<Candidate> open(List<Member> members, Name column) {
    List<Candidate> open = new ArrayList<>();
    for (Member member : members) {
      member
          .shape()
          .runs()
          .forEach(run -> open.add(new Candidate(member, run.column(column.key()))));
      // Open tables mean another engine, which has its own names for computed columns.
      if (work.tables().anyIsOpen() && !member.stored()) {
        member.shape().unnamed().forEach(value -> open.add(new Candidate(member, value)));
      }
    }
    work.budget().spend(Sources.COST_OF_KEEPING * open.size());
    return open;
  }

  private static Candidate only(List<Candidate> known, Name column) {
    if (known.size() == 1) {
      return known.get(0);
    }
    Member one = known.get(0).member;
    Member other = known.get(1).member;
    String places =
        one.equals(other)
            ? one.alias() + " has it twice"
            : "both " + one.alias() + " and " + other.alias() + " have it";
    throw Refusal.name("column " + column.text() + " is ambiguous: " + places, column.offset());
  }

  /** The column is one of these, and nothing says which. */
  private Found oneOf(List<Candidate> candidates, Name column, int names) {
    Candidate first = candidates.get(0);
    boolean agree =
        candidates.stream().skip(1).allMatch(c -> c.value.sources().equals(first.value.sources()));
    return agree ? found(first, names) : new Found(Value.unknown(column.key()), names, false, null);
  }

  private Found found(Candidate column, int names) {
    Member member = column.member;
    return new Found(
        work.mentions().through(member, column.value), names, !member.stored(), member.place());
  }

  private static Found virtual(Name column, int names) {
    return new Found(
        new Value(Sources.NONE, Text.ofName(column.key()), DataType.UNKNOWN), names, false, null);
  }

  private static Refusal missing(List<Member> members, Name column) {
    List<String> labels = members.stream().map(Member::label).distinct().toList();
    String subject =
        switch (labels.size()) {
          case 0 -> "there is no";
          case 1 -> labels.get(0) + " has no";
          default ->
              labels.stream()
                      .limit(5)
                      .collect(joining(", ", "none of ", labels.size() > 5 ? ", …" : ""))
                  + " has a";
        };
    return Refusal.name(subject + " column " + column.text(), column.offset());
  }
}
