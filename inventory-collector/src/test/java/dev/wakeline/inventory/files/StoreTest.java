package dev.wakeline.inventory.files;

import static dev.wakeline.inventory.files.Samples.orc;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.inventory.rate.Rate;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
  @TempDir java.nio.file.Path folder;

  private Store view(Depot depot) throws IOException {
    Configuration conf = Store.settings();
    conf.set("fs.viewfs.mounttable.main.link./mounted", depot.uri(""));
    Path root = new Path("viewfs://main/");
    return new Store(FileSystem.newInstance(root.toUri(), conf), root, new Rate(1_000_000));
  }

  @Test
  void aViewsMountPointsAreFollowedAndTheLinksOnItsDiskAreNot() throws Exception {
    Depot depot = new Depot(folder.resolve("data"));
    depot.put("f", orc(3, "id"));
    Files.createSymbolicLink(depot.root.resolve("out"), folder);
    Store store = view(depot);

    Folder mounted = store.list(store.list(store.top()).folders().get(0));

    assertThat(mounted.links()).map(Entry::name).containsExactly("out");
    assertThat(store.footer(mounted.files().get(0)).rows()).hasValue(3);
    assertThat(store.find(new Path("viewfs://main/mounted/f"))).isPresent();
    assertThatThrownBy(() -> store.find(new Path("viewfs://main/mounted/out/data")))
        .isInstanceOf(Unreadable.class);
  }

  @Test
  void aFileThatHasGrownSinceItWasListedAsEmptyIsStillOpen() throws Exception {
    Depot depot = new Depot(folder.resolve("data"));
    depot.put("f", new byte[0]);
    Store store = view(depot);
    Entry file = store.find(new Path("viewfs://main/mounted/f")).orElseThrow();
    assertThat(store.isStillOpen(file)).isFalse();

    depot.put("f", new byte[1]);

    assertThat(store.isStillOpen(file)).isTrue();
  }

  @Test
  void aPathThatWentWithItsWholeFileSystemIsNotTakenForMissing() throws Exception {
    Depot depot = new Depot(folder.resolve("data"));
    depot.put("t/f", orc(3, "id"));
    Store store =
        new Store(
            FileSystem.getLocal(new Configuration()), new Path(depot.uri("")), new Rate(1_000_000));
    Entry table = store.find(new Path(depot.uri("t"))).orElseThrow();

    Files.move(depot.root, folder.resolve("unmounted"));

    assertThatThrownBy(() -> store.find(table.path())).isInstanceOf(Outage.class);
    assertThatThrownBy(() -> store.list(table)).isInstanceOf(Outage.class);
  }
}
