package dev.wakeline.collector.attribution;

import dev.wakeline.collector.identity.DatasetId;
import org.jspecify.annotations.Nullable;

/** The job of a share: its name if it has one, else its user and whom it worked for. */
public sealed interface JobKey {
  /** By its scheduler, or by wakeline.job. */
  record Named(String name) implements JobKey {}

  /** A user's writing of one target. */
  record Writing(String user, DatasetId target) implements JobKey {}

  /** A user's runs that wrote nothing lasting. */
  record Reading(String user) implements JobKey {
    public static final String LABEL = "queries by ";
  }

  /** For the shares of a part that belong to no job. */
  record None(Part part) implements JobKey {}

  static JobKey of(@Nullable String name, String user, Payer payer) {
    if (name != null) {
      return new Named(name);
    }
    return payer.dataset() == null ? new Reading(user) : new Writing(user, payer.dataset());
  }

  static JobKey parse(String stored) {
    String rest = stored.substring(1);
    return switch (stored.charAt(0)) {
      case 'n' -> new Named(rest);
      case 'w' ->
          new Writing(
              rest.substring(rest.indexOf(' ') + 1),
              DatasetId.parse(rest.substring(0, rest.indexOf(' '))));
      case 'r' -> new Reading(rest);
      default -> new None(Part.valueOf(rest));
    };
  }

  default String stored() {
    if (this instanceof Named job) {
      return "n" + job.name();
    }
    if (this instanceof Writing job) {
      return "w" + job.target() + " " + job.user();
    }
    return this instanceof Reading job ? "r" + job.user() : "-" + ((None) this).part();
  }
}
