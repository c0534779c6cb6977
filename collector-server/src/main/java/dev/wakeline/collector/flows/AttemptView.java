package dev.wakeline.collector.flows;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wakeline.collector.accounting.Spending;
import dev.wakeline.collector.disclosure.StoredText;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One try of a job, with the runs that were captured in it.
 *
 * @param id the same whenever it is read, such as azkaban:41/clean:orders/0
 * @param number from 0
 * @param subExecution a sub-flow's own execution, if it has been read
 * @param runs the first few of {@code runCount}, the oldest first
 */
public record AttemptView(
    String id,
    int number,
    String state,
    @JsonIgnore boolean ran,
    @JsonIgnore boolean goesOn,
    @Nullable Instant startedAt,
    @Nullable Instant endedAt,
    @Nullable StoredText failure,
    @Nullable String link,
    List<String> applicationIds,
    @Nullable ExecutionSummary subExecution,
    List<RunLine> runs,
    int runCount,
    Spending spending) {}
