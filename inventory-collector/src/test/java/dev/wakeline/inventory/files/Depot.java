package dev.wakeline.inventory.files;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.events.inventory.FileErrand;
import dev.wakeline.events.inventory.FileErrands;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** A local folder, the source that reads it, and a stand-in for the collector's side of a poll. */
final class Depot implements Round {
  private static final ObjectMapper JSON = new ObjectMapper();

  final Path root;
  final Map<SourceOption, String> options = new EnumMap<>(SourceOption.class);
  final List<String> log = new ArrayList<>();

  /** What the last poll committed. */
  final List<SpecificRecord> sent = new ArrayList<>();

  Function<Map<String, String>, FileErrands> collector =
      query -> new FileErrands(List.of(), null, false);

  /** How far the source's clock moves each time it is read. */
  Duration tick = Duration.ZERO;

  Instant now = Instant.now();

  private final List<SpecificRecord> uncommitted = new ArrayList<>();
  private @Nullable String checkpoint;
  private long lastModified = now.minusSeconds(600).toEpochMilli();

  Depot(Path root) throws IOException {
    this.root = Files.createDirectories(root);
    options.put(SourceOption.FROM, "file://" + root);
    options.put(SourceOption.RATE, "1000000");
  }

  /** Each file is newer than the one before. */
  Path put(String path, byte[] bytes) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.setLastModifiedTime(
        Files.write(file, bytes), FileTime.fromMillis(lastModified += 1_000));
  }

  String uri(String path) {
    return "file:" + root.resolve(path);
  }

  void once() throws IOException, InterruptedException {
    poll(FilesSource.KIND.settings(options).onlyOnce());
  }

  void poll() throws IOException, InterruptedException {
    poll(FilesSource.KIND.settings(options));
  }

  private void poll(SourceSettings settings) throws IOException, InterruptedException {
    sent.clear();
    uncommitted.clear();
    InstantSource time = () -> now = now.plus(tick);
    new FilesSource(settings, time.withZone(ZoneOffset.UTC), log::add).poll(this);
  }

  <T> List<T> sent(Class<T> kind) {
    return sent.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  FileErrand.Builder table(String path, String... keys) {
    return FileErrand.newBuilder()
        .setSubject("hive://default/dw." + path)
        .setLocation(uri(path))
        .setPartitionKeys(List.of(keys));
  }

  Measurement measure(FileErrand.Builder errand) throws IOException, InterruptedException {
    collector = query -> new FileErrands(List.of(errand.build()), null, false);
    once();
    return sent(Measurement.class).get(0);
  }

  @Override
  public <T> Optional<T> checkpoint(Class<T> type) throws IOException {
    return checkpoint == null ? Optional.empty() : Optional.of(JSON.readValue(checkpoint, type));
  }

  @Override
  public void emit(SpecificRecord body, Instant time) {
    uncommitted.add(body);
  }

  @Override
  public void commit(Object next) throws IOException {
    checkpoint = JSON.writeValueAsString(next);
    sent.addAll(uncommitted);
    uncommitted.clear();
  }

  @Override
  public <T extends SpecificRecord> T ask(
      String route, Map<String, String> query, Class<T> answer) {
    return answer.cast(collector.apply(query));
  }

  @Override
  public void closeAtEnd(AutoCloseable resource) {}
}
