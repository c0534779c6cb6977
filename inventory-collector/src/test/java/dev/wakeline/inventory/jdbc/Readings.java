package dev.wakeline.inventory.jdbc;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Stock;
import dev.wakeline.events.inventory.Unread;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.avro.specific.SpecificRecord;

/** Polls the source, and keeps what the last poll sent. */
final class Readings {
  static final String PASSWORD = "canary p&ss;=1";

  private static final ObjectMapper JSON = new ObjectMapper();

  final Map<String, TableDefinition> found = new TreeMap<>();
  final List<String> gone = new ArrayList<>();
  Listing listing;
  Duration rest;

  private final List<AutoCloseable> resources = new CopyOnWriteArrayList<>();
  final SourceSettings settings;
  private Object checkpoint;

  /** Takes further options as key=value. */
  Readings(Path state, String from, String... options) {
    Map<SourceOption, String> given =
        new HashMap<>(Map.of(SourceOption.FROM, from, SourceOption.RATE, "100000"));
    for (String option : options) {
      String[] pair = option.split("=", 2);
      given.put(SourceOption.valueOf(pair[0]), pair[1]);
    }
    settings = DatabaseSource.KIND.settings(given).withState(state);
  }

  Readings full() throws Exception {
    return poll(settings.onlyOnce());
  }

  Readings quick() throws Exception {
    return poll(settings);
  }

  Connection connect() throws IOException {
    return new Database(settings, environment()).connect(round());
  }

  /** As at a poll's end or its time-out. */
  void end() throws Exception {
    for (AutoCloseable resource : resources) {
      resource.close();
    }
    resources.clear();
  }

  /** Each as "name type", and then the comment if it has one. */
  List<String> columns(String table) {
    assertThat(found).containsKey(table);
    return found.get(table).getColumns().stream()
        .map(
            column ->
                column.getName()
                    + " "
                    + column.getType()
                    + column.getComment().map(text -> " " + text).orElse(""))
        .toList();
  }

  Map<String, String> unread() {
    return listing.getUnread().stream().collect(toMap(Unread::getName, Unread::getReason));
  }

  private Readings poll(SourceSettings with) throws Exception {
    found.clear();
    gone.clear();
    listing = null;
    try {
      DatabaseSource source = new DatabaseSource(with, environment(), Clock.systemUTC());
      source.poll(round());
      rest = source.rest();
    } finally {
      end();
    }
    return this;
  }

  private static Map<String, String> environment() {
    return Map.of(SourceSettings.PASSWORD_VARIABLE, PASSWORD);
  }

  private Round round() {
    return new Round() {
      @Override
      public <T> Optional<T> checkpoint(Class<T> type) {
        return Optional.ofNullable(checkpoint).map(saved -> JSON.convertValue(saved, type));
      }

      @Override
      public void emit(SpecificRecord body, Instant time) {
        assertThat(body.toString()).doesNotContain("canary");
        if (body instanceof Stock stock) {
          stock.getTables().forEach(table -> found.put(table.getName(), table.getDefinition()));
          gone.addAll(stock.getGone());
        } else {
          listing = (Listing) body;
        }
      }

      @Override
      public void commit(Object next) {
        checkpoint = JSON.valueToTree(next);
      }

      @Override
      public void closeAtEnd(AutoCloseable resource) {
        resources.add(resource);
      }
    };
  }
}
