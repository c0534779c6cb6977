package dev.wakeline.inventory.sync;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Stock;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** Polls a site as a new process would each time, and keeps what the last poll committed. */
final class Syncing extends Clock implements Round {
  private static final ObjectMapper JSON = new ObjectMapper();

  final List<Stock> stocks = new ArrayList<>();
  final List<Listing> listings = new ArrayList<>();
  final Map<SourceOption, String> options =
      new HashMap<>(Map.of(SourceOption.FROM, "here", SourceOption.FULL_EVERY, "1d"));
  Instant now = Instant.parse("2026-03-09T01:00:00Z");
  String checkpoint;

  /** After so many more, a commit fails. */
  int commitsLeft = Integer.MAX_VALUE;

  private final List<SpecificRecord> uncommitted = new ArrayList<>();
  private final SiteReader site;
  private final Path state;

  Syncing(SiteReader site, Path state) {
    this.site = site;
    this.state = state;
  }

  Syncing poll() throws IOException, InterruptedException {
    return poll(SourceSettings.parse(options));
  }

  Syncing once() throws IOException, InterruptedException {
    return poll(SourceSettings.parse(options).onlyOnce());
  }

  private Syncing poll(SourceSettings settings) throws IOException, InterruptedException {
    stocks.clear();
    listings.clear();
    uncommitted.clear();
    now = now.plusSeconds(30);
    new Sync(settings.withState(state), Scope.of(settings), this).poll(this, site);
    return this;
  }

  List<FoundTable> tables() {
    return stocks.stream().flatMap(stock -> stock.getTables().stream()).toList();
  }

  List<String> sent() {
    return tables().stream().map(FoundTable::getName).toList();
  }

  List<String> gone() {
    return stocks.stream().flatMap(stock -> stock.getGone().stream()).toList();
  }

  List<String> listed() {
    assertThat(listings).hasSize(1);
    return listings.get(0).getShelves().stream()
        .flatMap(shelf -> shelf.getTables().stream().map(table -> shelf.getName() + "." + table))
        .toList();
  }

  @Override
  public <T> Optional<T> checkpoint(Class<T> type) throws IOException {
    return checkpoint == null ? Optional.empty() : Optional.of(JSON.readValue(checkpoint, type));
  }

  @Override
  public void emit(SpecificRecord body, Instant time) throws IOException {
    int size =
        (body instanceof Stock stock ? stock.toByteBuffer() : ((Listing) body).toByteBuffer())
            .remaining();
    assertThat(size).isLessThan(BatchFormat.MAX_BODY_BYTES);
    uncommitted.add(body);
  }

  @Override
  public void commit(Object next) throws IOException {
    if (commitsLeft-- <= 0) {
      throw new IOException("The poll is over.");
    }
    checkpoint = JSON.writeValueAsString(next);
    for (SpecificRecord body : uncommitted) {
      if (body instanceof Stock stock) {
        stocks.add(stock);
      } else {
        listings.add((Listing) body);
      }
    }
    uncommitted.clear();
  }

  @Override
  public void closeAtEnd(AutoCloseable resource) {}

  @Override
  public Instant instant() {
    return now;
  }

  @Override
  public ZoneId getZone() {
    return ZoneOffset.UTC;
  }

  @Override
  public Clock withZone(ZoneId zone) {
    return this;
  }
}
