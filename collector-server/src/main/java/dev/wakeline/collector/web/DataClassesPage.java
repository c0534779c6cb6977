package dev.wakeline.collector.web;

import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.findings.Trial;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.Grade;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The classes of sensitive values, and the form in which one is tried and saved. */
record DataClassesPage(
    Status status,
    List<DataClasses.Entry> classes,
    Form form,
    @Nullable Trial trial,
    @Nullable String refusal) {
  static final String PATH = SamplingPage.PATH + "/classes";
  static final String TRY = PATH + "/try";
  static final String REMOVE = PATH + "/remove";

  /** What stands in the form's fields. */
  record Form(String name, String grade, String regex, String text) {
    static final Form BLANK = new Form("", Grade.MEDIUM.inWords(), "", "");

    static Form typed(Fields fields) {
      return new Form(
          fields.text("name"), fields.text("grade"), fields.text("regex"), fields.exact("text"));
    }

    static Form of(DataClasses.Entry entry) {
      return new Form(
          entry.name(), entry.grade().inWords(), Optional.ofNullable(entry.regex()).orElse(""), "");
    }
  }

  /** With the class of that name in the form, if there is one. */
  static DataClassesPage editing(String name, Sql sql) {
    Form form =
        new DataClasses(sql)
            .entries().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .map(Form::of)
                .orElse(Form.BLANK);
    return read(form, null, null, sql);
  }

  static DataClassesPage read(Form form, @Nullable Trial trial, @Nullable String refusal, Sql sql) {
    return new DataClassesPage(
        Status.read(sql), new DataClasses(sql).entries(), form, trial, refusal);
  }
}
