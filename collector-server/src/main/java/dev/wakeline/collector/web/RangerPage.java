package dev.wakeline.collector.web;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.ranger.PolicyState.Status;
import dev.wakeline.collector.ranger.RangerReport;
import java.util.List;
import java.util.stream.Stream;

/** The link to Ranger. {@code self} holds the filter. */
record RangerPage(RangerReport report, Href self, Pager pager) {
  static final String PATH = "/ranger";
  static final String RETRY = PATH + "/retry";
  static final String APPLY_AGAIN = PATH + "/apply-again";

  private static final int IDS_SHOWN = 20;

  static RangerPage of(RangerReport report, Parameters asked) {
    Href self = Href.keeping(PATH, asked, "state", "limit");
    Page<?> page = new Page<>(report.items(), report.next());
    return new RangerPage(report, self, Pager.of(self, "cursor", Paging.from(asked), page));
  }

  long total() {
    return report.counts().values().stream().mapToLong(Long::longValue).sum();
  }

  /** One for all, and one for each state that a policy is in. */
  List<Tab> filters() {
    String chosen = self.parameters().getOrDefault("state", "");
    return Streams.concat(
            Stream.of(new Tab(Say.text("All") + " " + total(), Href.to(PATH), chosen.isEmpty())),
            report.counts().entrySet().stream()
                .filter(count -> count.getValue() > 0)
                .map(
                    count ->
                        new Tab(
                            inWords(count.getKey()) + " " + count.getValue(),
                            Href.to(PATH).with("state", count.getKey().lowerCase()),
                            chosen.equals(count.getKey().lowerCase()))))
        .toList();
  }

  static String firstOf(List<Long> ids) {
    String first = Joiner.on(", ").join(Iterables.limit(ids, IDS_SHOWN));
    return ids.size() > IDS_SHOWN ? first + ", …" : first;
  }

  /** The style of a state elsewhere that is as good or as bad. */
  static String tone(Status state) {
    return switch (state) {
      case REFUSED -> "failed";
      case OVERRULED -> "paused";
      case REMOVING, WAITING -> "running";
      case NOT_CONNECTED -> "";
      case APPLIED -> "succeeded";
    };
  }

  static String inWords(Status state) {
    return switch (state) {
      case REFUSED -> Say.text("Refused||of a policy");
      case OVERRULED -> Say.text("Overruled||of a policy");
      case REMOVING -> Say.text("To be removed||of a policy");
      case WAITING -> Say.text("Waiting||of a policy");
      case NOT_CONNECTED -> Say.text("Not connected||of a policy");
      case APPLIED -> Say.text("Applied||of a policy");
    };
  }
}
