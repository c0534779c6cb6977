package dev.wakeline.collector.domains;

import dev.wakeline.collector.auth.UserName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lists of people, whose names compare as user names do. */
final class People {
  private People() {}

  static boolean includes(List<String> people, UserName wanted) {
    String key = wanted.key();
    return people.stream().anyMatch(name -> new UserName(name).key().equals(key));
  }

  /** Keeps the first spelling of each. */
  static List<String> distinct(Stream<String> people) {
    Map<String, String> byKey = new LinkedHashMap<>();
    people.forEach(name -> byKey.putIfAbsent(new UserName(name).key(), name));
    return List.copyOf(byKey.values());
  }

  static List<String> replacing(List<String> people, UserName from, String to) {
    return distinct(
        people.stream().map(name -> new UserName(name).key().equals(from.key()) ? to : name));
  }
}
