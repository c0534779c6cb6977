package dev.wakeline.collector.sync;

import java.util.List;

/** Both ends of a job, and how their columns meet. */
record Ends(
    MySqlTables mySql, HiveTable hive, FileFormat format, Folder folder, List<Match> matches) {}
