package dev.wakeline.collector.domains;

import static dev.wakeline.collector.http.Fields.check;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.wakeline.collector.http.OneLine;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks what was typed about a domain, and gives it its one spelling. */
final class PatchReader {
  private static final int MAX_DESCRIPTION = 2000;
  private static final int MAX_PEOPLE = 200;
  private static final int MAX_CONTACT = 200;

  /** It begins with a letter or digit, which leaves other signs free to mean "no domain". */
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{Nd}][^\\p{C}]{0,63}");

  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Splitter NAMES = splitterOn(CharMatcher.anyOf(",;，；、\t\r\n"));
  private static final Splitter LINES = splitterOn(CharMatcher.anyOf("\r\n"));

  private final MemberNames members;

  PatchReader(Sql sql) {
    this.members = new MemberNames(sql);
  }

  Domain apply(DomainPatch patch, Domain domain) {
    return new Domain(
        domain.id(),
        patch.name() == null ? domain.name() : name(patch.name()),
        patch.description() == null ? domain.description() : description(patch.description()),
        people(patch.admins(), NAMES, members::spell, domain.admins()),
        people(patch.developers(), NAMES, members::spell, domain.developers()),
        people(patch.contacts(), LINES, PatchReader::contact, domain.contacts()));
  }

  static String name(String typed) {
    String name = CharMatcher.whitespace().trimAndCollapseFrom(visible(typed), ' ');
    check(
        NAME.matcher(name).matches(),
        "A domain's name has up to 64 characters, and begins with a letter, a digit or a Chinese character.");
    return name;
  }

  private static String description(String typed) {
    String text = typed.replace("\r\n", "\n").strip();
    check(
        OneLine.fits(CharMatcher.anyOf("\n\t").replaceFrom(text, ' '), MAX_DESCRIPTION),
        "A domain's description is plain text of at most 2,000 characters.");
    return text;
  }

  private static String contact(String typed) {
    check(OneLine.fits(typed, MAX_CONTACT), "A contact is one line of at most 200 characters.");
    return typed;
  }

  private static List<String> people(
      @Nullable List<String> typed,
      Splitter splitter,
      UnaryOperator<String> spelling,
      List<String> present) {
    if (typed == null) {
      return present;
    }
    List<String> names =
        typed.stream()
            .flatMap(text -> splitter.splitToStream(visible(Strings.nullToEmpty(text))))
            .limit(MAX_PEOPLE + 1)
            .toList();
    check(
        names.size() <= MAX_PEOPLE,
        "A domain has at most 200 admins, 200 developers and 200 contacts.");
    return People.distinct(names.stream().map(spelling));
  }

  private static String visible(String typed) {
    return INVISIBLE.matcher(typed).replaceAll("");
  }

  private static Splitter splitterOn(CharMatcher separators) {
    return Splitter.on(separators).trimResults().omitEmptyStrings();
  }
}
