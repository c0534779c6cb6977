package dev.wakeline.emitter;

import dev.wakeline.events.Envelope;
import dev.wakeline.events.Source;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spool of a source that pulls. A batch is first staged, where no sender sees it, and is let
 * through once the source's checkpoint covers it. Nothing is ever dropped at a cap.
 */
public final class StagedSpool {
  private final Path root;
  private final URI url;
  private final SpoolFolder staged;

  public StagedSpool(Path root, URI url) throws IOException {
    this.root = root;
    this.url = url;
    this.staged = SpoolFolder.staged(root);
    PrivateDirectory.ensure(root);
    PrivateDirectory.ensure(staged.path);
  }

  /** Describes this process. May wait for DNS. */
  public static Source source(String type, @Nullable String engine, Settings settings) {
    return Sources.create(type, engine, settings);
  }

  /** Returns once these consecutive events of one source are on the disk. */
  public void stage(List<Envelope> events) throws IOException {
    staged.write(Batch.of(events));
  }

  /** Lets the source's events up to that number through to be sent, and discards all others. */
  public void settle(String sourceId, long lastSequence) throws IOException {
    SpoolFolder folder = SpoolFolder.to(root, url);
    for (SpoolFile file : staged.files()) {
      if (file.isBatch() && file.sourceId.equals(sourceId) && file.last <= lastSequence) {
        PrivateDirectory.ensure(folder.path);
        folder.recordDestination(url);
        file.moveTo(folder.path);
      } else {
        file.delete();
      }
    }
  }

  /** The size of all that is staged or waits to be sent. */
  public long bytes() throws IOException {
    List<SpoolFile> files = staged.files();
    for (SpoolFolder folder : SpoolFolder.under(root)) {
      files.addAll(folder.files());
    }
    long bytes = 0;
    for (SpoolFile file : files) {
      bytes += file.size();
    }
    return bytes;
  }
}
