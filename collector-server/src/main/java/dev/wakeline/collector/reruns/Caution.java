package dev.wakeline.collector.reruns;

import com.google.common.base.Ascii;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.Work;
import dev.wakeline.events.WriteMode;
import java.util.List;
import java.util.stream.Stream;

/** Why running a step again is not enough, or not safe as it is. */
public enum Caution {
  APPENDS(
      "It appends, so a rerun would double its rows. First remove those of this run, or tell their consumers."),
  APPENDED_AGAIN(
      "Its job has since appended the same input from good data. Remove the rows of this run, and do not rerun it."),
  UPDATES(
      "It changes rows in place. A rerun does not undo what only the bad data added or deleted."),
  READS_ITSELF("It reads what it writes. Restore that to what it held before this run first."),
  REPLACES_NEWER(
      "Later steps need its output, and the rerun replaces newer data. Run its job's latest run again afterwards."),
  IN_LOOP("It is part of a loop, so check its place in the order."),
  UNNAMED_OUTPUT(
      "It did not name the partitions that it wrote, so they may have been remade since."),
  NEEDS_SESSION("It relies on earlier statements of its session. Rerun the whole script."),
  STILL_RUNNING("It is still running. Stop it, or wait for its end."),
  NO_END("It sent no end, so it is not known whether its rows arrived."),
  FAILED("It failed, but some of its rows may have arrived.");

  private final String text;

  Caution(String text) {
    this.text = text;
  }

  static List<Caution> of(Hit step, Plan plan, List<Stain> bad) {
    return Stream.of(values())
        .filter(
            caution ->
                (step.basis != Basis.DECLARED || caution == IN_LOOP)
                    && caution.appliesTo(step, plan, bad))
        .toList();
  }

  private boolean appliesTo(Hit step, Plan plan, List<Stain> bad) {
    Work work = step.work;
    Stream<Work.Put> puts = work.writes().stream();
    return switch (this) {
      // A rerun repeats the branches that read good data too.
      case APPENDS -> step.repeatedBy == null && puts.anyMatch(Caution::adds);
      case APPENDED_AGAIN -> step.repeatedBy != null && puts.anyMatch(Caution::adds);
      case UPDATES -> puts.anyMatch(put -> put.mode() == WriteMode.UPDATE);
      case READS_ITSELF ->
          puts.filter(put -> put.mode() != WriteMode.UPDATE)
              .anyMatch(
                  put ->
                      work.readOf(put.dataset())
                          .filter(use -> use.slice().meets(put.slice()) == Overlap.YES)
                          .isPresent());
      case REPLACES_NEWER ->
          step.stains.stream()
              .anyMatch(
                  stain ->
                      !stain.stands()
                          && stain.lastWriter().filter(last -> !plan.includes(last)).isPresent()
                          && !stain.slice().isListed());
      case IN_LOOP ->
          plan.isInLoop(step)
              || puts.anyMatch(put -> bad.stream().anyMatch(stain -> overwrites(put, stain)));
      case UNNAMED_OUTPUT ->
          puts.anyMatch(put -> put.replaces() && put.slice().unnamedWithin() != null);
      case NEEDS_SESSION ->
          puts.anyMatch(Work.Put::refill)
              || work.reads().stream().anyMatch(Work.Use::throughTemporary);
      case STILL_RUNNING -> work.running();
      case NO_END -> work.fate().lost();
      case FAILED -> work.failed();
    };
  }

  private static boolean adds(Work.Put put) {
    return put.mode() == WriteMode.APPEND && !put.refill();
  }

  private static boolean overwrites(Work.Put put, Stain bad) {
    return put.dataset().equals(bad.dataset()) && put.slice().meets(bad.slice()) == Overlap.YES;
  }

  RerunPlan.Warning asWarning() {
    return new RerunPlan.Warning(Ascii.toLowerCase(name()), text);
  }
}
