package dev.wakeline.collector.people;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What someone wants handed over.
 *
 * @param domain if given, only the tables in it move
 * @param address where subscriptions by mail go from now on; null leaves each its own
 */
public record HandoverOrder(
    String from, String to, @Nullable String domain, Set<Part> parts, @Nullable String address) {
  static final List<String> FIELDS = List.of("from", "to", "domain", "parts", "address");

  private static final Splitter PARTS = Splitter.onPattern("[,，;\\s]").omitEmptyStrings();

  public HandoverOrder {
    parts = Sets.immutableEnumSet(parts);
    Fields.check(
        !new UserName(from).key().equals(new UserName(to).key()),
        "to: give another name than the present owner's.");
    Fields.check(!parts.isEmpty(), "parts: choose something to hand over.");
    Fields.check(
        domain == null || parts.equals(Set.of(Part.TABLES)),
        "parts: only tables belong to a domain. Leave the domain out to hand over the rest.");
  }

  /** With no parts named, it is for the usual ones that the person may move. */
  public static HandoverOrder from(Parameters asked, Person person) {
    String domain = asked.optional("domain").orElse(null);
    return new HandoverOrder(
        asked.required("from", OwnerName::check),
        asked.required("to", OwnerName::check),
        domain,
        asked.optional("parts", HandoverOrder::parts).orElseGet(() -> usual(domain, person)),
        asked.optional("address").orElse(null));
  }

  public HandoverOrder only(Set<Part> chosen) {
    return new HandoverOrder(from, to, domain, chosen, address);
  }

  private static Set<Part> usual(@Nullable String domain, Person person) {
    return Stream.of(Part.values())
        .filter(
            part ->
                part == Part.TABLES
                    || (domain == null && part.movesByDefault() && person.may(part.access())))
        .collect(Sets.toImmutableEnumSet());
  }

  private static Set<Part> parts(String typed) {
    return PARTS.splitToStream(typed).map(HandoverOrder::part).collect(Sets.toImmutableEnumSet());
  }

  private static Part part(String typed) {
    return Stream.of(Part.values())
        .filter(part -> Ascii.equalsIgnoreCase(part.name(), typed))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "give some of tables, metrics, declarations, subscriptions and domains."));
  }
}
