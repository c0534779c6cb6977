package dev.wakeline.polling.command;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** Redacts what a command printed, since a script cannot be expected to. */
final class Secrets {
  private static final Set<String> SQL_FIELDS = Set.of("viewText", "expression");
  private static final Set<String> URL_FIELDS = Set.of("address", "location", "link");
  private static final Set<String> PATH_FIELDS =
      Set.of("flow", "job", "path", "parent", "subFlow", "dependsOn");

  private Secrets() {}

  static void remove(SpecificRecord record) {
    if (record instanceof Run run) {
      run.getStatement()
          .map(Redaction::sql)
          .ifPresent(
              statement -> {
                run.setStatement(statement.text().orElse(null));
                statement.omittedBecause().ifPresent(run::setStatementOmitted);
                run.setFailure(run.getFailure().map(statement::message).orElse(null));
              });
    }
    for (Schema.Field field : record.getSchema().getFields()) {
      if (!field.name().equals("statement")) {
        record.put(field.pos(), clean(record, field.name(), record.get(field.pos())));
      }
    }
  }

  private static @Nullable Object clean(
      SpecificRecord owner, String field, @Nullable Object value) {
    if (value instanceof String text) {
      return text(owner, field, text);
    } else if (value instanceof SpecificRecord record) {
      remove(record);
    } else if (value instanceof List<?> list) {
      return list.stream().map(item -> clean(owner, field, item)).toList();
    } else if (value instanceof Map<?, ?> settings) {
      // A setting's name may be all that shows its value to be a secret.
      Map<Object, Object> kept = new HashMap<>(settings);
      kept.entrySet()
          .removeIf(setting -> !Redaction.message(setting.toString()).equals(setting.toString()));
      return kept;
    }
    return value;
  }

  private static @Nullable String text(SpecificRecord owner, String field, String text) {
    ObjectType named =
        owner instanceof ObjectName object && field.equals("name") ? object.getType() : null;
    if (SQL_FIELDS.contains(field)) {
      return Redaction.sql(text).text().orElse(null);
    } else if (PATH_FIELDS.contains(field) && !(owner instanceof Run)) {
      return JobSettings.path(text);
    } else if (named == ObjectType.JDBC_QUERY) {
      return Redaction.sql(text).text().orElse(Redaction.MASK);
    }
    return named == ObjectType.PATH || URL_FIELDS.contains(field)
        ? Redaction.url(text)
        : Redaction.message(text);
  }
}
