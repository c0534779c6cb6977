package dev.wakeline.collector.projection;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.IdentityRule;
import dev.wakeline.collector.merging.RuleBook;
import dev.wakeline.collector.store.Database;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Envelope;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * Adds and removes random rules on the names of {@link RandomWarehouse}, and on a few databases.
 */
final class RandomRules {
  private static final List<String> RULES =
      List.of(
          "ALIAS hdfs://ns1/stage hdfs://ns1/p/q",
          "ALIAS hdfs://ns1/p hdfs://ns1/stage",
          "ALIAS hdfs://ns1/warehouse/db.db/{a,b} hdfs://ns1/p",
          "ALIAS hdfs://ns1 hdfs://ns2/mount",
          "MOVE hdfs://ns1/p hdfs://ns1/warehouse/db.db/c",
          "MOVE hdfs://ns1/stage hdfs://ns1/p",
          "SHARDS db.{a,b} db.all",
          "SHARDS db.{c,d} db.a",
          "MOVE db.c db.d",
          "MOVE db.b db.c",
          "MOVE db.d db.b",
          "MOVE db.a db.new",
          "MOVE db.* other.*",
          "ALIAS mysql://r mysql://p",
          "IGNORE_CASE mysql://p",
          "ALIAS mysql://r/S.* mysql://p/s.*",
          "MOVE mysql://p/s.* mysql://q/s.*",
          "SHARDS mysql://p/s.t{0,1} mysql://p/s.t",
          "MOVE mysql://r/s.t1 mysql://p/s.t0");

  private final Random random;
  private final RuleBook book;
  private final Set<Long> inForce = new TreeSet<>();

  RandomRules(Random random, Database database, Clock clock) {
    this.random = random;
    this.book = new RuleBook(database, clock, Projector::applyRules);
  }

  List<Envelope> databaseEvents() {
    Story story = new Story("db", "default");
    for (int step = random.nextInt(6); step > 0; step--) {
      switch (random.nextInt(5)) {
        case 0 -> story.tell(Identities.alter(table(), List.of("id int"), List.of("x int")));
        case 1 -> story.tell(Identities.change(ChangeType.DROP, table()));
        case 2 -> story.tell(Identities.change(ChangeType.RENAME, table()).setNewName("s.t1"));
        default -> Identities.copy(story, List.of(table(), table()), "db.a").succeeds();
      }
      story.after(Duration.ofHours(random.nextInt(20) + 1L));
    }
    return story.events();
  }

  private String table() {
    return "mysql://" + pick(List.of("p", "r")) + pick(List.of("/s.t0", "/S.T0", "/s.T0", "/s.t1"));
  }

  void change() {
    if (!inForce.isEmpty() && random.nextInt(4) == 0) {
      remove(pick(List.copyOf(inForce)));
      return;
    }
    List<String> words = Splitter.on(' ').splitToList(pick(RULES));
    IdentityRule.Kind kind = IdentityRule.Kind.valueOf(words.get(0));
    Instant date =
        kind == IdentityRule.Kind.MOVE && random.nextBoolean()
            ? Story.START.plus(Duration.ofMinutes(1L << random.nextInt(13)))
            : null;
    try {
      IdentityRule rule =
          new IdentityRule(0, kind, words.get(1), Iterables.get(words, 2, null), date);
      inForce.add(book.put(rule, RuleBook.Mode.SAVE).rule().id());
    } catch (Problem refused) {
      assertThat(refused).hasMessageMatching(".*(lead|overlaps|has shards|chain).*");
    }
  }

  /** The newest first, since an older rule may be what keeps two others from conflicting. */
  void removeAll() {
    Lists.reverse(List.copyOf(inForce)).forEach(this::remove);
  }

  private void remove(long id) {
    book.remove(id, RuleBook.Mode.SAVE);
    inForce.remove(id);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
