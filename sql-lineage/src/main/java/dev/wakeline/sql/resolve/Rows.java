package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Relation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a FROM clause has joined so far. */
final class Rows {
  private final Work work;
  private final List<Member> members = new ArrayList<>();

  /** The members that only hold the columns which a join merged. */
  private final Set<Shape> keys = new HashSet<>();

  /** What a star gives, in stretches, so that a plain join copies no columns. */
  private List<List<Slot>> star = new ArrayList<>();

  private @Nullable LastUsing lastUsing;

  private record LastUsing(Shape keys, List<String> owner) {}

  Rows(Work work) {
    this.work = work;
  }

  Rows(Work work, Member member) {
    this(work);
    members.add(member);
    star.add(member.shape().slots());
  }

  List<Member> members() {
    work.budget().spend(members.size());
    return members;
  }

  /** The members that the statement names, without those that hold merged columns. */
  List<Member> written() {
    return members().stream().filter(member -> !keys.contains(member.shape())).toList();
  }

  List<Member> answeringTo(List<Name> qualifier) {
    List<String> names = qualifier.stream().map(Name::key).toList();
    return members().stream().filter(member -> member.answersTo(names)).toList();
  }

  Rows copy() {
    Rows copy = new Rows(work);
    copy.add(this);
    copy.lastUsing = lastUsing;
    return copy;
  }

  /** Joins, with no columns in common. */
  void add(Rows right) {
    members.addAll(right.members());
    keys.addAll(right.keys);
    star.addAll(right.star);
    lastUsing = null;
  }

  /** Joins, and puts one column in place of each pair that has its name. */
  void merge(Rows right, Shape merged, Relation.Side side, List<Name> written) {
    boolean turned = side == Relation.Side.RIGHT && work.rules().turnsRightJoins();
    List<Slot> others = new ArrayList<>((turned ? right : this).standardStar());
    others.addAll((turned ? this : right).standardStar());
    Predicate<String> isKey = name -> !merged.named(name).isEmpty();
    others.removeIf(slot -> slot instanceof Slot.Column && isKey.test(slot.name()));
    List<String> owner =
        (side == Relation.Side.RIGHT ? right : this).lastWith(merged.slots()).qualifier();
    add(right);
    work.budget().spend((long) members.size() * merged.slots().size());
    members.replaceAll(
        member ->
            merged.slots().stream().anyMatch(key -> offers(member, key.name()))
                ? member.merging(isKey)
                : member);
    addKeys(merged);
    star = new ArrayList<>(List.of(merged.slots(), others));
    if (work.rules().starsHeedLastUsingOnly()) {
      // Hive's stars miss a key that the clause writes with a capital.
      Set<String> spelt = written.stream().map(Name::text).collect(Collectors.toSet());
      lastUsing =
          new LastUsing(
              new Shape(merged.slots().stream().filter(key -> spelt.contains(key.name())).toList()),
              owner);
    }
  }

  /** Joins on columns that are not known, after which only qualified names are certain. */
  void mergeUnknown(Rows right) {
    add(right);
    members.replaceAll(member -> member.merged().test("") ? member : member.merging(name -> true));
    Shape unknown = new Shape(List.of(Slot.Run.unknown()));
    addKeys(unknown);
    star = new ArrayList<>(List.of(unknown.slots()));
  }

  private void addKeys(Shape shape) {
    members.add(Member.derived(null, shape));
    keys.add(shape);
  }

  private static boolean offers(Member member, String column) {
    return !member.shape().named(column).isEmpty() && !member.merged().test(column);
  }

  private Member lastWith(List<Slot> columns) {
    List<Member> written = written();
    String column = columns.isEmpty() ? "" : columns.get(0).name();
    return written.stream()
        .filter(member -> !member.shape().named(column).isEmpty())
        .reduce((earlier, later) -> later)
        .orElse(written.get(0));
  }

  List<Slot> star() {
    return work.rules().starsHeedLastUsingOnly() ? star(written()) : standardStar();
  }

  /** The columns of some members. */
  List<Slot> star(List<Member> chosen) {
    LastUsing using = lastUsing;
    List<Slot> slots = new ArrayList<>();
    if (using != null
        && chosen.stream().anyMatch(member -> member.qualifier().equals(using.owner))) {
      slots.addAll(using.keys.slots());
    }
    for (Member member : chosen) {
      work.budget().spend(member.shape().slots().size());
      (work.rules().renamesRepeats() ? member.shape().withoutRepeats() : member.shape().slots())
          .stream()
              .filter(slot -> using == null || using.keys.named(slot.name()).isEmpty())
              .forEach(slots::add);
    }
    return slots;
  }

  private List<Slot> standardStar() {
    star.forEach(stretch -> work.budget().spend(stretch.size()));
    return star.stream().flatMap(List::stream).toList();
  }
}
