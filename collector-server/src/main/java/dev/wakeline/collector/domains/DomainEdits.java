package dev.wakeline.collector.domains;

import dev.wakeline.collector.http.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Words the changes of a domain for the audit log: an entry each, naming who gained or lost. */
final class DomainEdits {
  /** In characters. The log cuts a longer entry, which would hide who got access. */
  private static final int NAMES_IN_AN_ENTRY = 900;

  private final String subject;
  private final List<Edit> edits = new ArrayList<>();

  DomainEdits(Domain domain) {
    this.subject = "domain " + domain.name();
  }

  List<Edit> all() {
    return List.copyOf(edits);
  }

  void note(String summary) {
    edits.add(new Edit(subject, summary));
  }

  void compare(Domain before, Domain after) {
    if (!before.name().equals(after.name())) {
      note("renamed the domain from " + before.name());
    }
    if (!before.description().equals(after.description())) {
      note("changed the domain's description");
    }
    compare("admins", before.admins(), after.admins());
    compare("developers", before.developers(), after.developers());
    compare("contacts", before.contacts(), after.contacts());
  }

  void compare(RuleChange change) {
    compare("rules", patterns(change.removed()), patterns(change.added()));
  }

  private void compare(String list, List<String> before, List<String> after) {
    noteAny("added to the domain's " + list, after, before);
    noteAny("removed from the domain's " + list, before, after);
  }

  private void noteAny(String what, List<String> these, List<String> butNot) {
    StringJoiner names = new StringJoiner(", ");
    for (String name : these.stream().filter(one -> !butNot.contains(one)).toList()) {
      if (names.length() + name.length() > NAMES_IN_AN_ENTRY) {
        note(what + ": " + names);
        names = new StringJoiner(", ");
      }
      names.add(name);
    }
    if (names.length() > 0) {
      note(what + ": " + names);
    }
  }

  private static List<String> patterns(List<DomainRule> rules) {
    return rules.stream().map(DomainRule::pattern).toList();
  }
}
