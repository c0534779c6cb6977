package dev.wakeline.inventory.sql;

import dev.wakeline.events.inventory.ConditionKind;
import dev.wakeline.events.inventory.RowCondition;
import dev.wakeline.events.inventory.SqlErrand;
import dev.wakeline.events.inventory.SqlErrands;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;

/** Stands in for the collector: hands a source one page of errands, and keeps the answers. */
final class Asking implements Round {
  private final List<SqlErrand> errands;
  private final List<SpecificRecord> answers = new ArrayList<>();
  private Optional<Object> place = Optional.empty();

  private Asking(List<SqlErrand> errands) {
    this.errands = errands;
  }

  static List<SpecificRecord> answers(
      Map<SourceOption, String> options, SqlErrand.Builder... errands) throws Exception {
    return poll(options, errands).answers;
  }

  static Asking poll(Map<SourceOption, String> options, SqlErrand.Builder... errands)
      throws Exception {
    Map<SourceOption, String> all = new HashMap<>(options);
    all.putIfAbsent(SourceOption.RATE, "1000");
    Asking round = new Asking(Stream.of(errands).map(SqlErrand.Builder::build).toList());
    SqlSource.KIND.factory().apply(SqlSource.KIND.settings(all)).poll(round);
    return round;
  }

  static SqlErrand.Builder errand(String shelf, String table) {
    return SqlErrand.newBuilder()
        .setSubject("any")
        .setName(List.of(shelf, table))
        .setColumns(List.of());
  }

  static RowCondition condition(ConditionKind kind, String... columns) {
    return new RowCondition(
        kind + " " + String.join(",", columns), kind, List.of(columns), null, null, List.of());
  }

  static RowCondition range(String column, String min, String max) {
    return RowCondition.newBuilder(condition(ConditionKind.RANGE, column))
        .setMin(min)
        .setMax(max)
        .build();
  }

  static RowCondition allowed(String column, String... values) {
    return RowCondition.newBuilder(condition(ConditionKind.ALLOWED, column))
        .setAllowed(List.of(values))
        .build();
  }

  @Override
  public <T extends SpecificRecord> T ask(
      String route, Map<String, String> query, Class<T> answer) {
    return answer.cast(new SqlErrands(errands, null, false));
  }

  @Override
  public <T> Optional<T> checkpoint(Class<T> type) {
    return place.map(type::cast);
  }

  @Override
  public void emit(SpecificRecord body, Instant time) {
    answers.add(body);
  }

  @Override
  public void commit(Object checkpoint) {
    place = Optional.of(checkpoint);
  }

  @Override
  public void closeAtEnd(AutoCloseable resource) {}
}
