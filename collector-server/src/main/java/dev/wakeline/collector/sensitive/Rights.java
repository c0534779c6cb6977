package dev.wakeline.collector.sensitive;

import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.store.Sql;

/**
 * What a person may decide on a dataset. An admin of its domain may hide more. What would show more
 * is for admins, or a domain could copy another's data and then clear it for itself.
 */
public record Rights(boolean admin, boolean mayConfirm) {
  public static Rights of(Person person, Dataset dataset, Sql sql) {
    boolean admin = person.may(Access.ADMINISTER);
    return new Rights(
        admin,
        admin || new Domains(sql).of(dataset).filter(it -> it.hasAdmin(person.name())).isPresent());
  }

  /** A domain knows best whether a sample of its own column was a false alarm. */
  public boolean mayReject(LabelView label) {
    return admin
        || (mayConfirm
            && label.origin() == Label.Origin.SAMPLED
            && label.decision() == null
            && label.path().isEmpty());
  }

  public boolean mayWithdraw(LabelView label) {
    return admin || (mayConfirm && label.state() == Label.State.REJECTED);
  }
}
