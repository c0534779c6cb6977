package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.labels.Mask;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.ranger.MaskType;
import dev.wakeline.collector.sensitive.Confirmation;
import dev.wakeline.collector.sensitive.Review;
import dev.wakeline.collector.sensitive.Reviewer;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The masking policies that a confirmation would make, for review. */
record ConfirmPage(
    Status status, Review review, boolean path, Form form, @Nullable String refusal) {
  static final String PATH = "/sensitive/confirm";

  /** As it was typed. {@code accounts} are those that are ticked. */
  record Form(String mask, List<String> accounts, String others, String note) {
    static Form typedIn(Context context) {
      Parameters fields = Parameters.withForm(context);
      return new Form(
          fields.optional("mask").orElse(Confirmation.USUAL),
          context.formParams("account"),
          fields.optional("others").orElse(""),
          fields.optional("note").orElse(""));
    }

    /** With the exemptions of the mask that the column has. */
    static Form proposing(Review review, String mask) {
      List<String> accounts =
          review.accounts().stream()
              .filter(account -> !account.masked())
              .map(Review.Account::user)
              .toList();
      List<String> others =
          Stream.ofNullable(review.asked().mask())
              .map(Mask::exempt)
              .flatMap(List::stream)
              .filter(user -> !accounts.contains(user))
              .toList();
      return new Form(mask, accounts, String.join(", ", others), "");
    }

    Confirmation wish(Parameters address) {
      return Confirmation.from(address).choosing(mask, String.join(",", accounts) + "," + others);
    }
  }

  static ConfirmPage read(Parameters asked, Person person, Sql sql) {
    Confirmation wish = Confirmation.from(asked);
    Review review = Reviewer.review(wish, person, sql);
    return new ConfirmPage(
        Status.read(sql), review, wish.path(), Form.proposing(review, wish.mask()), null);
  }

  /** If what was typed cannot even be previewed, it stands over the usual policies. */
  static ConfirmPage typed(
      Parameters address, Form form, @Nullable String refusal, Person person, Sql sql) {
    Confirmation usual = Confirmation.from(address);
    try {
      Review review = Reviewer.review(form.wish(address), person, sql);
      return new ConfirmPage(Status.read(sql), review, usual.path(), form, refusal);
    } catch (Problem refused) {
      Review review = Reviewer.review(usual, person, sql);
      return new ConfirmPage(Status.read(sql), review, usual.path(), form, refused.body().detail());
    }
  }

  Href action() {
    Review.Step asked = review.asked();
    return SensitiveColumnPage.at(PATH, asked.place())
        .with("incarnation", asked.place().incarnation())
        .with("class", review.dataClass())
        .with("path", path ? true : null);
  }

  /** An export takes no mask, but a column on the way to it may. */
  List<MaskType> masks() {
    return review.confirmed().stream()
        .flatMap(step -> step.suitableMasks().stream())
        .distinct()
        .sorted()
        .toList();
  }
}
