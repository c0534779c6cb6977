package dev.wakeline.collector.ranger;

import dev.wakeline.collector.domains.RangerPattern;
import dev.wakeline.collector.ranger.PolicyContent.Resource;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whether a policy reaches a table, as Ranger's Hive plugin would. */
final class Reach {
  /** Such as {USER} or ${{USER.dept}}, which the plugin fills in for each request. */
  private static final Pattern MACRO = Pattern.compile("\\$?\\{+[^{}]*}+");

  private Reach() {}

  /** Those of its sets of resources that cover the table, or may for some user. */
  static Stream<Map<String, Resource>> covering(PolicyContent content, TableName table) {
    return content
        .resourceSets()
        .filter(
            resources ->
                matches(resources.get(PolicyContent.DATABASE), table.database())
                    && matches(resources.get(PolicyContent.TABLE), table.table()));
  }

  static boolean hasMacro(PolicyContent content) {
    return content
        .resourceSets()
        .flatMap(resources -> resources.values().stream())
        .flatMap(resource -> resource.values().stream())
        .anyMatch(MACRO.asPredicate());
  }

  private static boolean matches(@Nullable Resource resource, String name) {
    if (resource == null) {
      return false;
    }
    return resource.isExcludes()
        ? resource.values().stream().noneMatch(value -> new RangerPattern(value).matches(name))
        : resource.values().stream()
            .anyMatch(
                value -> new RangerPattern(MACRO.matcher(value).replaceAll("*")).matches(name));
  }
}
