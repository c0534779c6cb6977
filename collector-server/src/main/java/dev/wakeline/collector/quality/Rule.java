package dev.wakeline.collector.quality;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;

/** A demand that someone has made of a table, which is named as it is now. */
public record Rule(long id, Urn urn, @JsonUnwrapped Demand demand, Instant addedAt) {
  @JsonProperty
  public String title() {
    return demand.title();
  }

  Rule of(Dataset table) {
    return new Rule(id, table.urn(), demand, addedAt);
  }

  Rule shownOn(DatasetId table) {
    return new Rule(id, urn, demand.shownOn(table), addedAt);
  }

  /** The name under which its result is kept. */
  String checkName() {
    return demand.replaces().map(BuiltIn::lowerCase).orElse("rule-" + id);
  }

  public Edit added() {
    return new Edit(urn.toString(), "added the quality rule " + title());
  }

  public Edit removed() {
    return new Edit(urn.toString(), "removed the quality rule " + title());
  }
}
