package dev.wakeline.collector.accounting;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.applications.Hole;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Census;
import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.changes.Drift;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.declaring.DeclarationView;
import dev.wakeline.collector.listings.SiteState;
import dev.wakeline.collector.sources.Fleet;
import dev.wakeline.collector.sources.Gap;
import dev.wakeline.collector.sources.PollGaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How far a period's record can be trusted. Each list holds the first few.
 *
 * @param applications those that YARN showed to be alive in the period
 * @param yarnClusters those in which a YARN source has ever polled
 * @param notPolling the times in which it made no good poll
 * @param uncollected applications that runs named, and YARN was never read for
 * @param doubtedDeclarations as they stand now
 * @param sitesInDoubt those whose last listing is held or left something unread, as they stand now
 * @param pauses the times in which capture was switched off
 * @param sourcesCut whether there were too many sources to look at them all
 * @param deadLetters all that there are now
 */
public record CoverageReport(
    @JsonUnwrapped Period period,
    @JsonUnwrapped Billing billing,
    Census.Count applications,
    Cost total,
    Cost linked,
    List<Unattributed> unattributed,
    List<Hole> holes,
    List<String> yarnClusters,
    List<PollGaps.Lapse> notPolling,
    long runsUncollected,
    List<Census.Uncollected> uncollected,
    int jobsWithNoLineageCount,
    List<BlindJob> jobsWithNoLineage,
    List<DeclarationView> doubtedDeclarations,
    Drift drift,
    List<SiteState> sitesInDoubt,
    List<Fleet> versions,
    List<SourceGap> silent,
    long eventsLost,
    long eventsMissing,
    long pauses,
    List<SourceGap> gaps,
    boolean sourcesCut,
    long deadLetters) {
  static final int MAX_LISTED = 100;

  /** The applications of one user, queue and type that no run has a claim on. */
  public record Unattributed(
      String user,
      @JsonUnwrapped Pool pool,
      String type,
      long applications,
      @JsonUnwrapped Cost cost) {}

  /**
   * A scheduler's job of which no run or declaration names a dataset, with one of its applications
   * if job histories tell of any.
   */
  public record BlindJob(String job, long applications, @Nullable String application) {}

  /** A gap in the record of one process. */
  public record SourceGap(String source, String type, String host, @JsonUnwrapped Gap gap) {}

  /** All that is amiss, in sentences. With none, the record is whole as far as can be told. */
  @JsonProperty
  public List<String> findings() {
    List<String> findings = new ArrayList<>();
    if (!yarnWasRead()) {
      findings.add(
          "No YARN source has reported, so no application is known. Run wakeline collect yarn.");
    }
    if (versions.isEmpty()) {
      findings.add("No source was heard in this period.");
    }
    add(findings, "Applications linked to no run", applications.seen() - applications.linked());
    addListed(findings, "Holes in YARN's record", holes);
    addListed(findings, "Times in which YARN was not polled", notPolling);
    add(findings, "Runs whose applications were not collected", runsUncollected);
    add(findings, "Scheduler jobs with no lineage", jobsWithNoLineageCount);
    addListed(findings, "Declarations in doubt", doubtedDeclarations);
    add(findings, "Tables made with no word from a hook or listener", drift.unreportedTables());
    add(findings, "Changes that only the inventory found", drift.unreportedChanges());
    add(findings, "Reported tables that the metastore lacks or has otherwise", drift.corrected());
    sitesInDoubt.forEach(site -> findings.addAll(site.warnings()));
    addListed(findings, "Hosts whose source fell silent", silent);
    add(findings, "Events dropped", eventsLost);
    add(findings, "Events still missing", eventsMissing);
    add(findings, "Times in which capture was off", pauses);
    add(findings, "Dead letters", deadLetters);
    if (gaps.size() == MAX_LISTED) {
      findings.add("Only the first " + MAX_LISTED + " gaps are listed.");
    }
    if (sourcesCut) {
      findings.add("Only the sources that were heard last were checked for silence and gaps.");
    }
    return findings;
  }

  /** If not, the applications and their cost are unknown, and not 0. */
  @JsonProperty
  public boolean yarnWasRead() {
    return !yarnClusters.isEmpty() || applications.seen() > 0;
  }

  private static void addListed(List<String> findings, String what, List<?> listed) {
    if (listed.size() == MAX_LISTED) {
      findings.add(what + ": " + MAX_LISTED + " or more.");
    } else {
      add(findings, what, listed.size());
    }
  }

  private static void add(List<String> findings, String what, long count) {
    if (count > 0) {
      findings.add(String.format(Locale.ROOT, "%s: %,d.", what, count));
    }
  }
}
