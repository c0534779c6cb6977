package dev.wakeline.collector.cost;

import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.JobKey;
import dev.wakeline.collector.attribution.Part;
import dev.wakeline.collector.identity.DatasetId;
import org.jspecify.annotations.Nullable;

/** What an account is called in a ranking. */
record Label(String key, String kind, TableNames.@Nullable Name table) {

  static Label of(Dimension dimension, String key, TableNames names) {
    return switch (dimension) {
      case PART -> of(Part.valueOf(key));
      case TABLE -> {
        TableNames.Name table = names.of(DatasetId.parse(key));
        yield new Label(table.urn().toString(), "table", table);
      }
      case JOB -> of(JobKey.parse(key), names);
      case USER -> new Label(key, "user", null);
      case QUEUE -> new Label(key, "queue", null);
    };
  }

  static Label of(Part part) {
    return new Label("(" + part.lowerCase() + ")", part.lowerCase(), null);
  }

  private static Label of(JobKey key, TableNames names) {
    if (key instanceof JobKey.Named job) {
      return new Label(job.name(), "job", null);
    }
    if (key instanceof JobKey.Writing job) {
      TableNames.Name table = names.of(job.target());
      return new Label(table.urn() + " by " + known(job.user()), "job", table);
    }
    return key instanceof JobKey.Reading job
        ? new Label(JobKey.Reading.LABEL + known(job.user()), "job", null)
        : of(((JobKey.None) key).part());
  }

  private static String known(String user) {
    return user.isEmpty() ? "an unknown user" : user;
  }
}
