package dev.wakeline.collector.auth;

import dev.wakeline.collector.audit.AuditEntry;
import dev.wakeline.collector.audit.AuditLog;
import dev.wakeline.collector.audit.Author;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes the audit log, in the name of whoever made the request. */
final class Auditor {
  private static final Logger LOG = LoggerFactory.getLogger(Auditor.class);

  /** No user can have such a name. */
  private static final String STRANGER = "(stranger)";

  private final Database database;
  private final Site site;
  private final Clock clock;

  Auditor(Database database, Site site, Clock clock) {
    this.database = database;
    this.site = site;
    this.clock = clock;
  }

  /** Runs after every route, before its answer is sent. */
  void noteEdits(Context context) {
    List<Edit> edits = Edit.allOf(context);
    if (edits.isEmpty() || context.statusCode() >= HttpStatus.BAD_REQUEST.getCode()) {
      return;
    }
    Author author = authorOf(context);
    try {
      database.change(sql -> edits.forEach(edit -> note(sql, AuditEntry.Kind.EDIT, author, edit)));
    } catch (RuntimeException failure) {
      // The change is made, and must not be reported as failed.
      LOG.error("The audit log lacks {} by {}", edits, author, failure);
    }
  }

  void noteAccount(Sql sql, Context context, User user, String summary) {
    note(sql, AuditEntry.Kind.ACCOUNT, authorOf(context), about(user.name(), summary));
  }

  void noteByDirectory(Sql sql, User user, String summary) {
    note(
        sql,
        AuditEntry.Kind.ACCOUNT,
        new Author("(directory)", "LDAP", ""),
        about(user.name(), summary));
  }

  void noteSignIn(Sql sql, Context context, String summary) {
    Author author = authorOf(context);
    note(sql, AuditEntry.Kind.SIGN_IN, author, about(author.person(), summary));
  }

  /** A name that is nobody's is left out, since it may be a password in the wrong box. */
  void noteFailedSignIn(Context context, UserName typed) {
    database.change(
        sql ->
            note(
                sql,
                AuditEntry.Kind.SIGN_IN,
                new Author(STRANGER, "password", site.clientOf(context)),
                about(
                    new Users(sql).find(typed).map(User::name).orElse("(unknown)"),
                    "failed to sign in")));
  }

  private void note(Sql sql, AuditEntry.Kind kind, Author author, Edit edit) {
    new AuditLog(sql).append(clock.instant(), kind, author, edit);
  }

  private Author authorOf(Context context) {
    Visitor visitor = Visitor.of(context);
    return new Author(visitor.person().name(), visitor.via(), site.clientOf(context));
  }

  private static Edit about(String name, String summary) {
    return new Edit("user " + name, summary);
  }
}
