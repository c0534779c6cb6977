package dev.wakeline.ranger;

import static dev.wakeline.collector.ranger.LoopbackRanger.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.domains.RangerPattern;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.LivePolicy.Force;
import dev.wakeline.collector.ranger.LoopbackRanger;
import dev.wakeline.collector.ranger.PolicyStore;
import dev.wakeline.collector.ranger.TablePolicy;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.ranger.plugin.model.RangerPolicy.RangerPolicyResource;
import org.apache.ranger.plugin.model.RangerPolicyResourceSignature;
import org.apache.ranger.plugin.model.RangerServiceDef.RangerResourceDef;
import org.apache.ranger.plugin.policyengine.RangerAccessRequest.ResourceElementMatchingScope;
import org.apache.ranger.plugin.resourcematcher.RangerDefaultResourceMatcher;
import org.junit.jupiter.api.Test;

/** Where we read a policy ourselves, seeded random cases hold us against Ranger's own classes. */
class AgreementTest {
  private final Random random = new Random(9);

  @Test
  void aDomainsPatternMatchesExactlyWhatRangersMatcherDoes() {
    RangerResourceDef table = Engine.hiveDefinition().getResources().get(1);
    assertThat(table.getName()).isEqualTo("table");
    int matches = 0;
    for (int round = 0; round < 5_000; round++) {
      String letters = pick("ab", "aB_.", "iIıİsſ", "表a𐐀𐐨", "[a]+$");
      String pattern = word(letters + "**?", 6);
      RangerDefaultResourceMatcher theirs = new RangerDefaultResourceMatcher();
      theirs.setResourceDef(table);
      theirs.setPolicyResource(new RangerPolicyResource(pattern));
      theirs.init();
      for (int each = 0; each < 20; each++) {
        String name = word(letters, 6);
        boolean expected = theirs.isMatch(name, ResourceElementMatchingScope.SELF, Map.of());
        assertThat(new RangerPattern(pattern).matches(name))
            .as("%s against %s", pattern, name)
            .isEqualTo(expected);
        matches += expected ? 1 : 0;
      }
    }
    assertThat(matches).isBetween(10_000, 90_000);
  }

  @Test
  void whoHasListsAsInForceExactlyThoseWhomTheEngineLetsRead() throws IOException {
    try (LoopbackRanger ranger = new LoopbackRanger();
        TestCollector collector = new TestCollector(ranger.settings())) {
      LocalDateTime now = LocalDateTime.ofInstant(collector.now(), ZoneOffset.UTC);
      List<String> users = IntStream.range(0, 200).mapToObj(n -> "user" + n).toList();
      users.forEach(user -> ranger.add(policyFor(user, now).toString()));
      Engine engine = new Engine(ranger, collector.now());

      for (String table : List.of("a.a", "a.b", "ab.ba", "b.ab", "bb.aab")) {
        Stream<String> listed =
            collector.liveAccess().whoHas(Urn.parse(Urn.inFull(table))).items().stream()
                .filter(TablePolicy::coversAllColumns)
                .map(TablePolicy::policy)
                .filter(policy -> policy.force() == Force.IN_FORCE)
                .flatMap(policy -> policy.clauses().get(0).users().stream());
        assertThat(listed.distinct())
            .as(table)
            .isNotEmpty()
            .containsExactlyElementsOf(
                users.stream()
                    .filter(user -> engine.allows(user, "select", table + ".id"))
                    .toList());
      }
    }
  }

  @Test
  void theLoopbackServerTakesTwoPoliciesForTheSameExactlyWhenRangerDoes() {
    List<ObjectNode> policies = Stream.generate(this::policyOfFewForms).limit(300).toList();
    List<String> ours = policies.stream().map(PolicyStore::signature).toList();
    List<String> theirs =
        policies.stream()
            .map(policy -> new RangerPolicyResourceSignature(Engine.policy(policy)).getSignature())
            .toList();

    assertThat(ours.stream().distinct().count()).isBetween(50L, 250L);
    assertThat(ours.stream().map(ours::indexOf))
        .containsExactlyElementsOf(theirs.stream().map(theirs::indexOf).toList());
  }

  private ObjectNode policyOfFewForms() {
    return json(
        "{'guid': '%s', 'policyType': %s, 'resources': {'database': {'values': [%s]%s}}%s}"
            .formatted(
                pick("guid-a", "guid-b"),
                pick("0", "1"),
                pick("'a'", "'A'", "'a', 'b'", "'b', 'a'"),
                pick("", ", 'isExcludes': false", ", 'isExcludes': true"),
                pick(
                    "",
                    ", 'description': 'other'",
                    ", 'isEnabled': false",
                    ", 'policyPriority': 1",
                    ", 'zoneName': 'z'",
                    ", 'validitySchedules': [{'startTime': '2000/01/01 00:00:00'}]",
                    ", 'validitySchedules': [{'startTime': '2000/01/01 00:00:01'}]")));
  }

  /** Its random schedule also keeps its signature apart from the others. */
  private ObjectNode policyFor(String user, LocalDateTime now) {
    ObjectNode policy =
        json(
            "{'name': '%s', 'policyItems': [{'users': ['%s'], 'accesses': [{'type': 'select', 'isAllowed': true}]}]}"
                .formatted(user, user));
    policy.put("isEnabled", random.nextInt(10) > 0).set("resources", resources());
    if (random.nextInt(5) == 0) {
      policy.withArray("additionalResources").add(resources());
    }
    DateTimeFormatter format = DateTimeFormatter.ofPattern("uuuu/MM/dd HH:mm:ss", Locale.ROOT);
    policy
        .withArray("validitySchedules")
        .addObject()
        .put("startTime", format.format(now.minusSeconds(random.nextInt(200_000) - 20_000)))
        .put("endTime", format.format(now.plusSeconds(random.nextInt(40_000) + 20_001)))
        .put("timeZone", pick("UTC", "Asia/Shanghai", "America/Lima", ""));
    return policy;
  }

  private ObjectNode resources() {
    ObjectNode resources = json("{}");
    int depth = Math.min(3, 1 + random.nextInt(8));
    for (String level : List.of("database", "table").subList(0, Math.min(depth, 2))) {
      ObjectNode resource = resources.putObject(level).put("isExcludes", random.nextInt(5) == 0);
      Stream.of(word("aB**?", 3), word("ab", 2))
          .distinct()
          .forEach(resource.putArray("values")::add);
    }
    if (depth == 3) {
      resources.set("column", json("{'values': ['*']}"));
    }
    return resources;
  }

  private String word(String letters, int maxLength) {
    int[] points = letters.codePoints().toArray();
    return random
        .ints(1 + random.nextInt(maxLength), 0, points.length)
        .mapToObj(index -> Character.toString(points[index]))
        .collect(joining());
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
