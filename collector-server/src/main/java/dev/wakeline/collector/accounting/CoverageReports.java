package dev.wakeline.collector.accounting;

import static dev.wakeline.collector.accounting.CoverageReport.MAX_LISTED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Multimaps;
import com.google.common.collect.Range;
import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Census;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.attribution.Part;
import dev.wakeline.collector.changes.Drift;
import dev.wakeline.collector.cost.Books;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.declaring.DeclarationViews;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.ingest.DeadLetters;
import dev.wakeline.collector.listings.Sites;
import dev.wakeline.collector.sources.Coverage;
import dev.wakeline.collector.sources.Fleet;
import dev.wakeline.collector.sources.Gap;
import dev.wakeline.collector.sources.PollGaps;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Works out the coverage of one period. */
public final class CoverageReports {
  private static final String YARN_SOURCE = "yarn-collector";
  private static final int MAX_RANKED = 20;

  private final Sql sql;
  private final Clock clock;
  private final Period period;
  private final Tariff tariff;
  private final long since;
  private final long until;
  private final Census census;
  private final Applications applications;

  private CoverageReports(Period period, Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.period = period;
    this.tariff = Tariff.read(sql);
    Range<Long> time = period.millis(tariff.billing());
    this.since = time.lowerEndpoint();
    this.until = time.upperEndpoint();
    this.census = new Census(sql, time);
    this.applications = new Applications(sql);
  }

  /** Of yesterday, of a period that is given, or else of today. */
  public static CoverageReport read(Parameters parameters, Sql sql, Clock clock) {
    boolean yesterday = parameters.flag("yesterday");
    if (yesterday && Period.isGiven(parameters)) {
      throw Problem.badRequest("Give either yesterday, or a period.");
    }
    LocalDate day = Billing.read(sql).dayOf(clock.instant()).minusDays(yesterday ? 1 : 0);
    Period period =
        Period.isGiven(parameters) ? Period.from(parameters, sql, clock) : new Period(day, day);
    return new CoverageReports(period, sql, clock).report();
  }

  private CoverageReport report() {
    Books books = Books.asKnown(sql, tariff);
    Cost total = books.total(period, List.of(Measure.ALL)).cost();
    PollGaps polls = new PollGaps(sql);
    List<String> clusters = polls.clustersOf(YARN_SOURCE);
    List<CoverageReport.BlindJob> blind = new BlindJobs(sql).in(period.millis(tariff.billing()));
    Coverage sources = new Coverage(sql, clock, Set.of(), Instant.ofEpochMilli(since));
    List<CoverageReport.SourceGap> gaps = gapsOf(sources);
    Set<List<String>> places = new HashSet<>();
    return new CoverageReport(
        period,
        tariff.billing(),
        census.count(),
        total,
        linked(books),
        unattributed(),
        applications.holes(Instant.ofEpochMilli(since), Instant.ofEpochMilli(until), MAX_LISTED),
        clusters,
        clusters.stream()
            .flatMap(
                cluster ->
                    polls
                        .between(YARN_SOURCE, cluster, since, Math.min(until, clock.millis()))
                        .stream())
            .limit(MAX_LISTED)
            .toList(),
        census.runsWithUncollectedApplications(),
        census.uncollected(MAX_RANKED),
        blind.size(),
        blind.stream().limit(MAX_LISTED).toList(),
        new DeclarationViews(sql).list(/* onlyDoubted= */ true, Paging.first(MAX_LISTED)).items(),
        Drift.between(since, until, MAX_LISTED, sql),
        new Sites(sql)
            .all().stream().filter(site -> !site.warnings().isEmpty()).limit(MAX_LISTED).toList(),
        Fleet.allBetween(since, until, sql),
        gaps.stream()
            .filter(
                in ->
                    in.gap().kind() == Gap.Kind.SILENT && places.add(List.of(in.type(), in.host())))
            .limit(MAX_LISTED)
            .toList(),
        eventsIn(gaps, Gap.Kind.LOST),
        eventsIn(gaps, Gap.Kind.MISSING),
        gaps.stream().filter(in -> in.gap().kind() == Gap.Kind.PAUSED).count(),
        gaps.stream().filter(in -> in.gap().kind() != Gap.Kind.SILENT).limit(MAX_LISTED).toList(),
        sources.isCut(),
        new DeadLetters(sql).count());
  }

  private Cost linked(Books books) {
    Tally linked = tariff.tally();
    books.tallies(period, Dimension.PART, List.of(Measure.ALL), null).entrySet().stream()
        .filter(part -> !part.getKey().equals(Part.UNATTRIBUTED.name()))
        .forEach(part -> linked.add(part.getValue()));
    return linked.cost();
  }

  private List<CoverageReport.Unattributed> unattributed() {
    return Multimaps.index(
            census.unattributed(period.from(), period.to()), Census.Unattributed::origin)
        .asMap()
        .entrySet()
        .stream()
        .map(
            days -> {
              Census.Origin origin = days.getKey();
              Tally tally = tariff.tally();
              days.getValue().forEach(day -> tally.add(origin.pool(), day.day(), day.allocation()));
              return new CoverageReport.Unattributed(
                  origin.user(),
                  origin.pool(),
                  origin.type(),
                  days.getValue().stream().mapToLong(Census.Unattributed::applications).sum(),
                  tally.cost());
            })
        .sorted(Comparator.comparing(CoverageReport.Unattributed::cost, Cost.SIZE.reversed()))
        .limit(MAX_RANKED)
        .toList();
  }

  private List<CoverageReport.SourceGap> gapsOf(Coverage sources) {
    List<CoverageReport.SourceGap> gaps = new ArrayList<>();
    sources.forEachGap(
        (source, gap) -> {
          if (requireNonNullElse(gap.from(), source.firstEventAt()).toEpochMilli() < until) {
            gaps.add(new CoverageReport.SourceGap(source.id(), source.type(), source.host(), gap));
          }
        });
    return gaps;
  }

  private static long eventsIn(List<CoverageReport.SourceGap> gaps, Gap.Kind kind) {
    return gaps.stream()
        .map(CoverageReport.SourceGap::gap)
        .filter(gap -> gap.kind() == kind)
        .mapToLong(gap -> requireNonNull(gap.events()))
        .sum();
  }
}
