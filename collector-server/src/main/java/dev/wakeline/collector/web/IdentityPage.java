package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.IdentityRule;
import dev.wakeline.collector.merging.RuleBook;
import dev.wakeline.collector.projection.Status;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The identity rules, and the form for one of them.
 *
 * @param id that of the rule in the form; 0 for a new one
 * @param preview what saving the form, or removing its rule, would do
 */
record IdentityPage(
    Status status,
    List<IdentityRule> rules,
    long id,
    Form form,
    RuleBook.@Nullable Outcome preview,
    boolean removing,
    @Nullable String refusal) {

  static final String PATH = "/identity";
  static final String REMOVE = "/identity/remove";

  /** The fields as they were typed. */
  record Form(String kind, String from, String to, String date) {
    static Form of(Parameters fields) {
      return new Form(
          fields.optional("kind").orElse(""),
          fields.optional("from").orElse(""),
          fields.optional("to").orElse(""),
          fields.optional("date").orElse(""));
    }

    static Form of(IdentityRule rule) {
      return new Form(
          rule.kind().lowerCase(),
          rule.from(),
          Objects.toString(rule.to(), ""),
          Objects.toString(rule.date(), ""));
    }
  }

  static Href href(IdentityRule rule) {
    return Href.to(PATH).with("id", rule.id());
  }

  static Href removal(long id) {
    return Href.to(REMOVE).with("id", id);
  }

  Href action() {
    return Href.to(PATH).with("id", id == 0 ? null : id);
  }

  static String inWords(IdentityRule.Kind kind) {
    return switch (kind) {
      case ALIAS -> Say.text("Alias");
      case SHARDS -> Say.text("Shards||rule");
      case MOVE -> Say.text("Move||rule");
      case IGNORE_CASE -> Say.text("Ignore case");
    };
  }
}
