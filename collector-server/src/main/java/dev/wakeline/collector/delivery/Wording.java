package dev.wakeline.collector.delivery;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A digest as plain text for people. Every line but a link is made inert. */
final class Wording {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);
  private static final int NAME_BYTES = 150;
  private static final int PERSON_BYTES = 60;
  private static final int HEADING_BYTES = 300;
  private static final int LINE_BYTES = 500;
  private static final int COUNT_BYTES = 50;

  /** Below this, a message only counts and links. */
  private static final int LEAST_FOR_DETAILS = 1500;

  private static final int ENTRY_BYTES = 1500;
  private static final int LINES_IN_AN_ENTRY = 3;
  private static final int NOTICES_PEEKED_AT = 20;

  private final Digest digest;
  private final URI site;

  private Wording(Digest digest, URI site) {
    this.digest = digest;
    this.site = site;
  }

  static Message of(Digest digest, URI site, int maxBytes) {
    Wording wording = new Wording(digest, site);
    Lines lines =
        digest.items().size() == 1 && maxBytes >= LEAST_FOR_DETAILS
            ? wording.lone(maxBytes)
            : wording.several(maxBytes);
    return new Message(digest.recipients(), lines.all.get(0), lines.text(), digest.alerts());
  }

  static Message test(List<String> recipients, URI site) {
    String subject = "Wakeline: a test message";
    return new Message(
        recipients,
        subject,
        subject + "\nThis channel works. Alerts will link to this address:\n" + site + "/alerts",
        List.of());
  }

  private Lines lone(int maxBytes) {
    Digest.Item item = digest.items().get(0);
    Notice notice = digest.notices().apply(item);
    Lines lines = new Lines();
    lines.heading("Wakeline: " + title(notice, item));
    addReaders(lines);
    addDetails(lines, notice, maxBytes, Integer.MAX_VALUE);
    return lines;
  }

  private Lines several(int maxBytes) {
    List<Digest.Item> items = digest.items();
    List<Instant> late =
        items.stream().filter(Digest.Item::late).map(Digest.Item::changedAt).sorted().toList();
    boolean onHealth =
        items.stream()
            .limit(NOTICES_PEEKED_AT)
            .anyMatch(item -> digest.notices().apply(item).topic() == Topic.HEALTH);
    String noun = onHealth ? "alert" : "change";
    Lines lines = new Lines();
    lines.heading(
        "Wakeline: %s, %s high%s"
            .formatted(
                count(items.size(), noun),
                items.stream().filter(Digest.Item::high).count(),
                late.isEmpty() ? "" : ", " + late.size() + " late"));
    int shown = 0;
    String feed = site + "/alerts";
    if (maxBytes >= LEAST_FOR_DETAILS) {
      addReaders(lines);
      if (!late.isEmpty()) {
        lines.heading(
            "The late ones were made from %s to %s"
                .formatted(TIME.format(late.get(0)), TIME.format(late.get(late.size() - 1))));
      }
      shown = addEntries(lines, maxBytes - COUNT_BYTES - InertText.bytes(feed));
    }
    lines.own("");
    lines.own(
        shown == items.size() ? "All alerts:" : items.size() - shown + " more not shown here:");
    lines.own(feed);
    return lines;
  }

  private int addEntries(Lines lines, int maxBytes) {
    int shown = 0;
    for (Digest.Item item : digest.items()) {
      Notice notice = digest.notices().apply(item);
      Lines entry = new Lines();
      entry.own("");
      entry.heading(shown + 1 + ") " + title(notice, item));
      addDetails(entry, notice, ENTRY_BYTES, LINES_IN_AN_ENTRY);
      if (lines.bytes + entry.bytes > maxBytes) {
        break;
      }
      entry.all.forEach(lines::own);
      shown++;
    }
    return shown;
  }

  private void addReaders(Lines lines) {
    if (!digest.owners().isEmpty()) {
      lines.own(InertText.of("For " + String.join(", ", digest.owners()), NAME_BYTES));
    }
  }

  private static String title(Notice notice, Digest.Item item) {
    String what =
        switch (notice.topic()) {
          case CHANGE -> notice.risk().lowerCase() + " change to ";
          case COST -> "jump in the cost of ";
          case HEALTH -> "failed check of ";
        };
    return (item.late() ? "late: " : "") + what + name(notice.urn());
  }

  /** The changes may take half of the room that is left, if there are jobs to list. */
  private void addDetails(Lines lines, Notice notice, int maxBytes, int mostOfEach) {
    String link = site + notice.path();
    String origin =
        Stream.concat(
                Stream.of(InertText.of(origin(notice), HEADING_BYTES)),
                whomToAsk(notice).map(line -> InertText.of(line, NAME_BYTES)))
            .collect(joining("\n"));
    int end = maxBytes - InertText.bytes(link) - 1;
    int room = end - lines.bytes - InertText.bytes(origin) - 2 * COUNT_BYTES;
    lines.list(
        Lists.transform(notice.changes(), change -> "- " + change),
        notice.changes().size(),
        mostOfEach,
        lines.bytes + (notice.affectedCount() + notice.downstream().size() > 0 ? room / 2 : room));
    lines.own(origin);
    if (notice.affectedCount() > 0) {
      boolean withReasons = mostOfEach > LINES_IN_AN_ENTRY;
      lines.own(count(notice.affectedCount(), "job") + " affected:");
      lines.list(
          Lists.transform(digest.ownJobsFirst(notice), job -> job(job, withReasons)),
          notice.affectedCount(),
          mostOfEach,
          end);
    }
    if (!notice.downstream().isEmpty()) {
      lines.own(count(notice.downstream().size(), "table") + " downstream:");
      lines.list(
          Lists.transform(digest.ownTablesFirst(notice), Wording::table),
          notice.downstream().size(),
          mostOfEach,
          end);
    }
    lines.own(link);
  }

  private static Stream<String> whomToAsk(Notice notice) {
    String ofDomain = String.join("; ", notice.domainContacts());
    return Stream.concat(
        Stream.ofNullable(notice.domain())
            .map(name -> "Domain " + name + (ofDomain.isEmpty() ? "" : ", contacts: " + ofDomain)),
        notice.contacts().isEmpty()
            ? Stream.empty()
            : Stream.of("Its server's contacts: " + String.join("; ", notice.contacts())));
  }

  private static String origin(Notice notice) {
    String time = TIME.format(notice.changedAt());
    String who =
        "by %s through %s"
            .formatted(
                notice.user() == null
                    ? "an unknown user"
                    : InertText.cut(notice.user(), PERSON_BYTES),
                notice.through());
    if (notice.topic() != Topic.HEALTH) {
      return "At " + time + " " + who;
    }
    return "Found at " + time + (notice.user() == null ? "" : ", after a write " + who);
  }

  private static String table(Downstream table) {
    return "- "
        + name(table.urn())
        + (table.owner() == null ? "" : ", owner " + InertText.cut(table.owner(), PERSON_BYTES));
  }

  private String job(Impact.Job job, boolean withReason) {
    List<String> facts = new ArrayList<>();
    if (job.urn() != null) {
      facts.add(name(job.urn()));
    }
    facts.add(InertText.cut(job.label(), NAME_BYTES));
    if (job.owner() != null) {
      facts.add("owner " + InertText.cut(job.owner(), PERSON_BYTES));
    }
    facts.add(
        job.nextRunAround() == null
            ? "next run unknown"
            : (job.nextRunScheduled() ? "next run scheduled for " : "next run estimated around ")
                + TIME.format(job.nextRunAround()).replaceFirst(":\\d\\d ", " "));
    return "- %s%s: %s%s"
        .formatted(
            job.outcome().lowerCase().replace('_', ' '),
            digest.isOwn(job) && digest.owners().size() == 1 ? " (yours)" : "",
            String.join(", ", facts),
            withReason && !job.reason().isEmpty() ? ". " + job.reason() : "");
  }

  private static String name(Urn urn) {
    boolean usual = urn.isTable() && urn.authority().equals("default");
    return InertText.cut(usual ? urn.name() : urn.toString(), NAME_BYTES);
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Lines, with their size in UTF-8. */
  private static final class Lines {
    private final List<String> all = new ArrayList<>();
    private int bytes;

    /** Adds a line that holds nothing of a user's, or is inert already. */
    void own(String line) {
      all.add(line);
      bytes += InertText.bytes(line) + 1;
    }

    void heading(String text) {
      own(InertText.of(text, HEADING_BYTES));
    }

    /** Adds those that fit before the end, the first cut if need be, and counts the rest. */
    void list(List<String> texts, int total, int most, int end) {
      int shown = 0;
      while (shown < Math.min(most, texts.size())) {
        int room = end - bytes - COUNT_BYTES;
        String line =
            InertText.of(texts.get(shown), shown == 0 ? Math.min(room, LINE_BYTES) : LINE_BYTES);
        if (line.isEmpty() || InertText.bytes(line) > room) {
          break;
        }
        own(line);
        shown++;
      }
      if (shown < total) {
        own("- and " + (total - shown) + " more");
      }
    }

    String text() {
      return String.join("\n", all);
    }
  }
}
