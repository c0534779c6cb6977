package dev.wakeline.spark.commands;

import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.bus.RddJob;
import dev.wakeline.spark.bus.Statement;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Rdds;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import dev.wakeline.spark.run.Write;

/** Reads a job that is no part of a SQL execution. */
final class RddJobs {
  private RddJobs() {}

  static void read(Statement statement, RddJob job, Catalogs catalogs) {
    RunDraft run = catalogs.run;
    run.operation = "RDD";
    run.partialReasons.add("The code of an RDD job may read and write anything");
    Rdds rdds = new Rdds(catalogs);
    for (DataObject source : job.rdd == null ? rdds.sources(job.stages) : rdds.sources(job.rdd)) {
      run.read(source).direct = true;
      run.read(source).usedColumnsUnknown = true;
    }
    // Each of the saveAs methods hands its tasks a committer, which knows the folder.
    Object folder =
        Scala.field(Scala.captured(job.function, "HadoopMapReduceCommitProtocol"), "path");
    if (folder != null && !folder.toString().isEmpty()) {
      // Hadoop's file formats refuse a folder that exists.
      Write write = new Write(catalogs.paths.object(folder), WriteMode.OVERWRITE);
      if (statement.root.hasSucceeded() && !statement.incomplete) {
        write.rows = statement.root.recordsWritten;
        write.bytes =
            statement.root.bytesWritten > 0 ? Long.valueOf(statement.root.bytesWritten) : null;
      }
      run.add(write);
      run.columnsUnknown = "An RDD has no columns";
    }
  }
}
