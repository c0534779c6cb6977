package dev.wakeline.collector.sensitive;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.LabelKey;
import dev.wakeline.collector.labels.Mask;
import dev.wakeline.collector.labels.MaskChoice;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.ranger.MaskType;
import dev.wakeline.collector.store.Keys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a confirmation would do, or has done.
 *
 * @param columns in the order of the path, so the one that was asked about is last
 * @param accounts those whose Hive jobs read the columns, in the order of their names
 */
public record Review(
    @JsonProperty("class") String dataClass, List<Step> columns, List<Account> accounts) {
  /**
   * One column.
   *
   * @param mask its policy in Ranger; null for none
   * @param skipped why it is left as it is; null if it is confirmed
   * @param label the one that is confirmed; null if it is typed anew
   */
  public record Step(
      Place place,
      String type,
      @Nullable Mask mask,
      @Nullable String skipped,
      @JsonIgnore LabelKey key,
      @JsonIgnore @Nullable Label label) {
    /** None for a column that Hive's masks do not reach. */
    public List<MaskType> suitableMasks() {
      return place.urn().isInMetastore() ? MaskChoice.suiting(type) : List.of();
    }
  }

  /** If it is masked, its jobs go on to write masked values. */
  public record Account(String user, List<Job> jobs, boolean masked) {
    public List<String> namedJobs() {
      return jobs.stream().filter(job -> job.kind() == Job.Kind.NAMED).map(Job::name).toList();
    }
  }

  public Step asked() {
    return columns.get(columns.size() - 1);
  }

  public List<Step> confirmed() {
    return columns.stream().filter(step -> step.skipped() == null).toList();
  }

  /** Changes with the columns and accounts, so that a form confirms only what it showed. */
  public String fingerprint() {
    return Keys.hex(
        Keys.of(
            confirmed().stream().map(Step::key).toList().toString(),
            accounts.stream().map(Account::user).toList().toString()));
  }
}
