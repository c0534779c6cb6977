package dev.wakeline.collector.sensitive;

import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.OneLine;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.labels.Decision;
import dev.wakeline.collector.labels.Decisions;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.LabelKey;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.labels.Mask;
import dev.wakeline.collector.labels.Outflows;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records decisions, from the API or a form, and tells the audit log and Ranger's keeper. */
public final class Decider {
  public static final int MAX_NOTE = 500;

  private final Database database;
  private final Clock clock;
  private final Runnable masksChanged;

  public Decider(Database database, Clock clock, Runnable masksChanged) {
    this.database = database;
    this.clock = clock;
    this.masksChanged = masksChanged;
  }

  /** {@code check} sees what is about to be done, and may refuse it. */
  public Review confirm(Context context, Confirmation wish, String note, Consumer<Review> check) {
    Person person = Person.of(context);
    Review done =
        database.write(
            sql -> {
              Review review = Reviewer.review(wish, person, sql);
              check.accept(review);
              for (Review.Step step : review.confirmed()) {
                new Decisions(sql)
                    .add(
                        new Datasets(sql).get(step.key().dataset()),
                        step.key().column(),
                        review.dataClass(),
                        decision(
                            Decision.Verdict.CONFIRMED, person, note, step.label(), step.mask()));
              }
              return review;
            });
    for (Review.Step step : done.confirmed()) {
      new Edit(step.place().urn().toString(), summaryOf(step.key(), step.mask())).attachTo(context);
    }
    masksChanged.run();
    return done;
  }

  private static String summaryOf(LabelKey key, @Nullable Mask mask) {
    if (mask == null) {
      return "confirmed %s in %s, with no mask".formatted(key.dataClass(), key.column());
    }
    return mask.exempt().isEmpty()
        ? "confirmed %s in %s, with the mask %s"
            .formatted(key.dataClass(), key.column(), mask.type())
        : "confirmed %s in %s, with the mask %s for all but %s"
            .formatted(
                key.dataClass(), key.column(), mask.type(), String.join(", ", mask.exempt()));
  }

  /** Rejects a label, or withdraws the decision on it. It reads urn, column, class and note. */
  public void overrule(Context context, Parameters asked, Decision.Verdict verdict) {
    Person person = Person.of(context);
    String note = asked.optional("note").orElse("");
    boolean rejects = verdict == Decision.Verdict.REJECTED;
    Fields.check(!rejects || !note.isEmpty(), "note: say why the label is wrong.");
    Edit edit =
        database.write(
            sql -> {
              Subject subject = Subject.of(ColumnQuery.from(asked), sql);
              String dataClass =
                  SensitiveQuery.known(asked.required("class", name -> name), subject.classes(sql));
              Label label =
                  subject
                      .labelOf(dataClass)
                      .orElseThrow(() -> Problem.notFound("The column has no such label."));
              requireRight(person, subject.dataset(), label, rejects, sql);
              new Decisions(sql)
                  .add(
                      subject.dataset(),
                      subject.column(),
                      dataClass,
                      decision(verdict, person, note, label, null));
              return new Edit(
                  subject.dataset().urn().toString(),
                  (rejects
                          ? "rejected the label %s on %s"
                          : "withdrew the decision on the label %s on %s")
                      .formatted(
                          dataClass,
                          label.key().wholeTable()
                              ? subject.dataset().urn().label()
                              : label.column()));
            });
    edit.attachTo(context);
    masksChanged.run();
  }

  private void requireRight(Person person, Dataset dataset, Label label, boolean rejects, Sql sql) {
    Rights rights = Rights.of(person, dataset, sql);
    LabelView view = new LabelViews(sql, new Outflows(sql)).of(label);
    // While the catalog is catching up, a label may lack the evidence that reserves it for admins.
    boolean allowed =
        (rejects ? rights.mayReject(view) : rights.mayWithdraw(view))
            && (rights.admin() || new Labels(sql).areComplete(clock.instant()));
    if (!allowed) {
      throw Problem.forbidden(
          "That could reveal data, so only an admin may do it. A domain's admin may reject what"
              + " only a sample suspects.");
    }
    boolean decided = view.state() == Label.State.CONFIRMED || view.state() == Label.State.REJECTED;
    if (!rejects && !decided) {
      throw Problem.conflict("Nobody has decided on this label.");
    }
  }

  private Decision decision(
      Decision.Verdict verdict,
      Person person,
      String note,
      @Nullable Label label,
      @Nullable Mask mask) {
    Fields.check(OneLine.fits(note, MAX_NOTE), "note: " + OneLine.advice(MAX_NOTE));
    return new Decision(
        verdict,
        person.name(),
        clock.instant(),
        note,
        label == null ? Passage.COPIED : label.form(),
        mask,
        label != null && label.arrival() != null);
  }
}
