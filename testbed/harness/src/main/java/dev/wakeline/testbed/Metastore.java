package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Hive 4's metastore as a Thrift service, through which engines share their tables. */
public final class Metastore extends ServerProcess {
  public static final String URIS = "hive.metastore.uris";

  private Metastore(HiveSetup setup, int port) throws IOException, InterruptedException {
    super(
        setup.folder,
        port,
        HiveLaunch.layOut(setup),
        List.of("org.apache.hadoop.hive.metastore.HiveMetaStore", "-p", Integer.toString(port)));
  }

  /** Returns when clients can connect. The warehouse is in the folder. */
  public static Metastore start(Path folder) throws IOException, InterruptedException {
    HiveSetup setup =
        new HiveSetup(HiveEngine.HIVE_4_MR, folder)
            .hooks()
            .site("metastore.thrift.bind.host", Jvm.LOOPBACK)
            // The other kind of election needs the tables of transactions.
            .site("metastore.housekeeping.leader.election", "host");
    return new Metastore(setup, Jvm.freePorts(1).get(0));
  }

  /** The value of {@link #URIS}. */
  public String uri() {
    return "thrift://" + address();
  }
}
