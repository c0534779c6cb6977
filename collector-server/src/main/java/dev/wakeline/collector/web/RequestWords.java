package dev.wakeline.collector.web;

import dev.wakeline.collector.access.Move;
import dev.wakeline.collector.access.RequestView;
import dev.wakeline.collector.access.State;

/** What the pages of requests call things. */
final class RequestWords {
  private RequestWords() {}

  static String styleOf(State state) {
    return switch (state) {
      case WAITING -> "running";
      case NOT_APPLIED -> "stale";
      case GRANTED -> "succeeded";
      case REJECTED, REVOKED, WITHDRAWN, REPLACED, EXPIRED, LAPSED -> "";
    };
  }

  static String labelOf(Move move, State state) {
    return switch (move) {
      case APPROVE -> Say.text("Approve");
      case REJECT -> Say.text("Reject||a request");
      case WITHDRAW ->
          state == State.WAITING
              ? Say.text("Withdraw the request")
              : Say.text("Give up this access");
      case REVOKE -> Say.text("Revoke the access");
    };
  }

  static String decisionOf(RequestView request) {
    return request.state() == State.REJECTED ? Say.text("Rejected by") : Say.text("Approved by");
  }

  static String endingOf(RequestView request) {
    return switch (request.state()) {
      case REVOKED -> Say.text("Revoked by");
      case REPLACED -> Say.text("Extended by");
      default -> Say.text("Withdrawn by");
    };
  }

  static Href person(String name) {
    return Href.to("/person").with("name", name);
  }
}
