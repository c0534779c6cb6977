package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import dev.wakeline.collector.access.Grants;
import dev.wakeline.collector.access.Holder;
import dev.wakeline.collector.ranger.LivePolicy;

/** What the page calls the parts of a policy in Ranger. */
final class HolderWords {
  private HolderWords() {}

  static String whoOf(Holder holder) {
    return Streams.concat(
            holder.users().stream().map(HolderWords::user),
            holder.groups().stream()
                .map(
                    group ->
                        group.equals("public")
                            ? Say.text("everyone")
                            : Say.text("group {0}", group)),
            holder.roles().stream().map(role -> Say.text("role {0}", role)))
        .collect(joining(", "));
  }

  private static String user(String name) {
    return switch (name) {
      case "{OWNER}" -> Say.text("the table's owner");
      case "{USER}" -> Say.text("everyone");
      default -> name;
    };
  }

  static String effectOf(Holder holder) {
    return switch (holder.effect()) {
      case ALLOW -> Say.text("allowed");
      case ALLOW_EXCEPTION -> Say.text("excepted from this allowance");
      case DENY -> Say.text("denied");
      case DENY_EXCEPTION -> Say.text("excepted from this denial");
      case MASK, MASK_EXCEPTION -> throw new IllegalStateException("A mask gives no access.");
    };
  }

  static String styleOf(Holder holder) {
    if (holder.force().compareTo(LivePolicy.Force.AT_TIMES) > 0) {
      return "muted";
    }
    return switch (holder.effect()) {
      case ALLOW -> "succeeded";
      case DENY -> "failed";
      default -> "";
    };
  }

  /** Empty for one that is in force. */
  static String forceOf(Holder holder) {
    return switch (holder.force()) {
      case IN_FORCE -> "";
      case AT_TIMES -> Say.text("at certain times");
      case NOT_YET -> Say.text("not yet in force");
      case ENDED -> Say.text("no longer in force");
      case DISABLED -> Say.text("disabled in Ranger");
    };
  }

  /** The names of Wakeline's own policies are not made to be read. */
  static String originOf(Holder holder) {
    if (holder.origin() == null) {
      return holder.policyName();
    }
    return holder.origin().equals(Grants.KIND)
        ? Say.text("by a request")
        : Say.text("by its domain");
  }

  static String columnsOf(Holder holder) {
    String columns = String.join(", ", holder.columns());
    if (holder.exceptColumns()) {
      return Say.text("all but {0}", columns);
    }
    return switch (columns) {
      case "" -> Say.text("none");
      case "*" -> Say.text("All");
      default -> columns;
    };
  }
}
