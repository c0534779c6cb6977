package dev.wakeline.collector.access;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.wakeline.collector.http.Person;
import java.time.Instant;

/** Who decided on a request or ended it, when, and with which words. */
public record Step(String by, Instant at, String note) {
  /** Whether it was taken with the admin token, which does not tell who held it. */
  @JsonProperty
  public boolean withAdminToken() {
    return by.equals(Person.TOKEN_HOLDER.name());
  }
}
