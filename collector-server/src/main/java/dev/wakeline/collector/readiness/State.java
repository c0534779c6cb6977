package dev.wakeline.collector.readiness;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** How far a round has got. Of several that are not ready, the first here is told first. */
public enum State {
  FAILED("failed"),
  WAITING_FOR_JOB("waiting for a job"),
  QUEUED("queued in YARN"),
  RUNNING("running"),
  NOT_STARTED("not started"),
  INCOMPLETE("incomplete"),
  UNKNOWN("unknown"),
  READY("ready");

  private final String words;

  State(String words) {
    this.words = words;
  }

  public String inWords() {
    return words;
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
