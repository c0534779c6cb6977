package dev.wakeline.collector.people;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Access;

/** What a handover can move. Each takes the role that changing it one by one would. */
public enum Part {
  TABLES(Access.EDIT),
  METRICS(Access.EDIT),
  DECLARATIONS(Access.EDIT),
  SUBSCRIPTIONS(Access.ADMINISTER),
  DOMAINS(Access.ADMINISTER);

  private final Access access;

  Part(Access access) {
    this.access = access;
  }

  public Access access() {
    return access;
  }

  /** A place in a domain gives access to data, so it moves only if that is asked for. */
  public boolean movesByDefault() {
    return this != DOMAINS;
  }

  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
